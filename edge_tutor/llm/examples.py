"""The examples that the adapters learn from. Each must pass the checks that a model's reply must pass."""

from pathlib import Path
from typing import NamedTuple

from edge_tutor.dialogue.action import Action
from edge_tutor.dialogue.parser import Refused, parse_action
from edge_tutor.dialogue.situation import Situation
from edge_tutor.dialogue.validation import Limits, Outcome
from edge_tutor.dialogue.vocabulary import VOCABULARY, Hint, Praise, Say, Wonder
from edge_tutor.english.text import words
from edge_tutor.llm.eager import NOTHING
from edge_tutor.llm.planner_prompt import Digest
from edge_tutor.llm.reflecting import reflection
from edge_tutor.problem import Problem
from edge_tutor.screen.view import Board, Group
from edge_tutor.teaching.question import Line, Question, as_words

_NO_ANSWER = "987654"


class AdapterExample(NamedTuple):
    given: str
    reply: str


def examples_for(role: str, folder: Path) -> list[AdapterExample]:
    read = {"converser": _converser_example, "eager": _eager_example, "planner": _planner_example}[role]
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


def _converser_example(given: str, reply: str) -> AdapterExample:
    """From `situation => action / action`."""
    situation, lines = Situation.parse(given), [line.strip() for line in reply.split(" / ")]
    limits = _limits(situation)
    parse_action(lines[0], [_opening(situation)], limits)
    offered = [kind for kind in VOCABULARY if kind.name() in situation.use.split()]
    for place, line in enumerate(lines[1:], 2):
        action = parse_action(line, offered, limits)
        offered.remove(type(action))
        if action.is_last and place < len(lines):
            raise Refused(f"nothing follows '{action.name()}'")
    return AdapterExample(str(situation), "\n".join(lines))


def _eager_example(given: str, reply: str) -> AdapterExample:
    """From `what the child said => Line!`."""
    said = " ".join(words(given))
    if reply != NOTHING and reflection(reply, said, _limits(Situation("", "", "talk"))) != reply:
        raise Refused("use up to five of the child's own words, assert nothing, and end with . or !")
    return AdapterExample(said, reply)


def _planner_example(given: str, reply: str) -> AdapterExample:
    """From `digest => expect right / then move`, and any more of the plan."""
    digest, lines = Digest.parse(given), [line.strip() for line in reply.split(" / ")]
    if [name for line in lines for name in digest.read(line)][:2] != ["expects", "then"]:
        raise Refused("begin with 'expect', and then 'then'")
    return AdapterExample(str(digest), "\n".join(lines))


def _opening(situation: Situation) -> type[Action]:
    if situation.happening.startswith("right"):
        return Praise
    return Hint if situation.rung and situation.tip else Wonder if situation.happening == "question" else Say


def _limits(situation: Situation) -> Limits:
    names = [name.strip() for name in situation.screen.split(",") if name.strip()]
    shown = {"word": "x", "words": "x x"}.get(situation.screen)
    groups = tuple(Group(name=name, picture="", count=1) for name in names)
    board = Board(words=as_words(shown)) if shown else Board(groups=groups)
    question = Question("number", "", _NO_ANSWER, board, Line(""), situation.skill)
    outcomes: dict[str, Outcome] = {"right": "right", "right after help": "right", "wrong": "wrong"}
    tip = situation.tip if situation.rung else ""
    return Limits(question, outcomes.get(situation.happening), tip=tip, child_said=situation.child)
