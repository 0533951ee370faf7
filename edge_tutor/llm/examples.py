"""The examples that the adapters learn from. Each must pass the checks that a model's reply must pass."""

from pathlib import Path

from edge_tutor.dialogue.limits import Limits
from edge_tutor.dialogue.parser import Refused
from edge_tutor.english.text import words
from edge_tutor.llm.converser_examples import SECOND_PASS, AdapterExample, ExampleMaker
from edge_tutor.llm.eager import NOTHING
from edge_tutor.llm.reflecting import reflection
from edge_tutor.problem import Problem
from edge_tutor.screen.view import Board
from edge_tutor.teaching.question import Line, Question

_ANY_QUESTION = Limits(Question("number", "", "987654", Board(), Line("")))
_QUESTIONS_DRAWN = 440  # each gives the converser about six examples
_QUESTIONS_DRAWN_AGAIN = 36


def converser_passes(folder: Path) -> list[list[AdapterExample]]:
    """First every kind of line, and then mostly talk, which is the hardest and has no template."""
    return [
        ExampleMaker(folder).examples(_QUESTIONS_DRAWN),
        ExampleMaker(folder, seed=1).examples(_QUESTIONS_DRAWN_AGAIN, SECOND_PASS),
    ]


def eager_examples(folder: Path) -> list[AdapterExample]:
    examples, faults = [], []
    for file in sorted(folder.glob("*.txt")):
        for number, line in enumerate(file.read_text(encoding="utf-8-sig").splitlines(), 1):
            given, _, reply = line.partition("=>")
            try:
                if line.strip():
                    examples.append(_eager_example(given.strip(), reply.strip()))
            except Refused as fault:
                faults.append(f"{file}:{number}: {fault}")
    if faults:
        raise Problem("\n".join(faults))
    return examples


def _eager_example(given: str, reply: str) -> AdapterExample:
    """From `what the child said => Line!`."""
    said = " ".join(words(given))
    if reply != NOTHING and reflection(reply, said, _ANY_QUESTION) != reply:
        raise Refused("use up to five of the child's own words, assert nothing, and end with . or !")
    return AdapterExample(said, reply)
