"""The examples that the adapters learn from. Each must pass the checks that a model's reply must pass."""

from pathlib import Path

from edge_tutor.dialogue.limits import Limits
from edge_tutor.dialogue.parser import Refused
from edge_tutor.english.text import words
from edge_tutor.llm.converser_examples import AdapterExample, ExampleMaker
from edge_tutor.llm.eager import NOTHING
from edge_tutor.llm.planner_prompt import Digest
from edge_tutor.llm.reflecting import reflection
from edge_tutor.problem import Problem
from edge_tutor.screen.view import Board
from edge_tutor.teaching.question import Line, Question

_ANY_QUESTION = Limits(Question("number", "", "987654", Board(), Line("")))
_QUESTIONS_DRAWN = 440  # each gives the converser about six examples


def examples_for(role: str, folder: Path) -> list[AdapterExample]:
    if role == "converser":
        return ExampleMaker(folder).examples(_QUESTIONS_DRAWN)
    read = {"eager": _eager_example, "planner": _planner_example}[role]
    examples, faults = [], []
    for file in sorted(folder.glob("*.txt")):
        for number, line in enumerate(file.read_text(encoding="utf-8-sig").splitlines(), 1):
            given, _, reply = line.partition("=>")
            try:
                if line.strip():
                    examples.append(read(given.strip(), reply.strip()))
            except (Refused, ValueError) as fault:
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


def _planner_example(given: str, reply: str) -> AdapterExample:
    """From `digest => expect right / then move`, and any more of the plan."""
    digest, lines = Digest.parse(given), [line.strip() for line in reply.split(" / ")]
    if [name for line in lines for name in digest.read(line)][:2] != ["expects", "then"]:
        raise Refused("begin with 'expect', and then 'then'")
    return AdapterExample(str(digest), "\n".join(lines))
