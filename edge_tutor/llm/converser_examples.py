"""Makes the converser's examples: real briefs on drawn questions, each with a reply that passes."""

import random
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from string import Formatter
from typing import NamedTuple

import yaml

from edge_tutor.dialogue.move import Brief
from edge_tutor.dialogue.parser import Refused, parse_action
from edge_tutor.dialogue.situation import Happening
from edge_tutor.dialogue.templates import templates_for
from edge_tutor.english.numbers import number_name
from edge_tutor.english.text import capitalised
from edge_tutor.llm.drawn_briefs import DrawnQuestion
from edge_tutor.llm.tuned_prompt import tuned_prompt
from edge_tutor.problem import Problem
from edge_tutor.teaching.lesson import Item

# Files of written remarks: their happening, and how often each line is used, without slots and with.
RemarkFiles = Mapping[str, tuple[Happening, int, int]]
FIRST_PASS: RemarkFiles = {
    "talk": ("talk", 2, 7),
    "feeling": ("feeling", 2, 7),
    "upset": ("upset", 2, 7),
    "open_reply": ("open reply", 2, 7),
}
SECOND_PASS: RemarkFiles = {"more_talk": ("talk", 3, 5), "talk": ("talk", 1, 1), "upset": ("upset", 1, 1)}
_TRIES = 12
_SHARE_A_TEACHERS = 0.15
_SHARE_SMALL_SUMS = 0.2  # most of a child's working is on these
_SMALL_SUMS = ("add within twenty", "take away within twenty", "add two digits", "take away two digits")
_PAST = {
    "find": "found",
    "read": "read",
    "build": "built",
    "set": "set",
    "feed": "fed",
    "tell": "told",
    "put": "put",
}
_DOUBLING = ("set", "put", "swap")  # their last letter, before an ending


class AdapterExample(NamedTuple):
    given: str
    reply: str


class _Written(NamedTuple):
    place: str  # its file and line
    given: str
    reply: str


class _Forms(tuple[str, ...]):
    def __format__(self, spec: str) -> str:
        return self[0]


class ExampleMaker:
    def __init__(self, folder: Path, seed: int = 0) -> None:
        self._folder, self._dice = folder, random.Random(seed)
        self._phrasings = yaml.safe_load((folder / "phrasings.yaml").read_bytes())
        self._words: dict[str, list[str]] = yaml.safe_load((folder / "words.yaml").read_bytes())
        self._goals, self._teachers, self._pleas = map(self._read, ("goals", "questions", "plea"))

    def examples(self, questions: int, remarks: RemarkFiles = FIRST_PASS) -> list[AdapterExample]:
        """Written remarks are dealt out over the same questions, whose words are then read only once."""
        drawn = [self._draw() for _ in range(questions)]
        made = [each for question, goals in drawn for each in self._on(question, goals)]
        for name, (happening, plain, with_slots) in remarks.items():
            for written in self._read(name):
                on = [question for question, _ in drawn]
                if happening == "open reply":
                    asked, _, said = written.given.partition(" | ")
                    item = Item(read="The end.") if asked == "-" else Item(talk=asked)
                    written, on = written._replace(given=said), [DrawnQuestion(self._dice, item)]
                made += self._remarks(happening, written, on, with_slots if "{" in written.given else plain)
        return made

    def _read(self, name: str) -> list[_Written]:
        file = self._folder / f"{name}.txt"
        lines = enumerate(file.read_text(encoding="utf-8-sig").splitlines(), 1)
        parted = ((number, *line.partition("=>")) for number, line in lines if line.strip())
        return [
            _Written(f"{file}:{number}", given.strip(), reply.strip()) for number, given, _, reply in parted
        ]

    def _draw(self) -> tuple[DrawnQuestion, list[str]]:
        """With the ways of saying its goal."""
        dice = self._dice
        if dice.random() < _SHARE_A_TEACHERS:
            written = dice.choice(self._teachers)
            ask, _, answer = written.given.partition(" | ")
            return DrawnQuestion(dice, Item(ask=ask, answer=answer)), [written.reply]
        drawn = DrawnQuestion(
            dice, make=dice.choice(_SMALL_SUMS) if dice.random() < _SHARE_SMALL_SUMS else ""
        )
        found = ((re.search(each.given, drawn.question.spoken), each.reply) for each in self._goals)
        return drawn, next((match.expand(goals) for match, goals in found if match), "work it out").split(
            " / "
        )

    def _on(self, drawn: DrawnQuestion, goals: Sequence[str]) -> Iterator[AdapterExample]:
        dice = self._dice
        plea = self._filled(dice.choice(self._pleas))
        moves = [
            drawn.right(0),
            drawn.right(dice.randint(1, 3)),
            *map(drawn.helped, (0, 1, dice.choice((2, 3)))),
        ]
        for brief in filter(None, (move.brief for move in moves)):
            slots = _goal_slots(dice.choice(goals)) | self._help_slots(brief)
            ways = [way.format(**slots) for way in self._ways(brief, has_a_slip="Slip" in slots)]
            yield from self._passing(brief, ways)
        if dice.random() < 1 / 4 and (asked := drawn.helped(0, plea.given).brief):
            yield from self._passing(asked, [f"{plea.reply} {self._help_slots(asked)['Tip']}."])
        yield from self._on_working(drawn)

    def _ways(self, brief: Brief, *, has_a_slip: bool) -> list[str]:
        situation = brief.situation
        kind = situation.purpose
        if kind in ("nudge", "hint"):
            kind = "help with a slip" if has_a_slip and self._dice.random() < 3 / 4 else "help"
        more = (
            self._phrasings.get(f"right after {situation.before}", []) if kind == "right after help" else []
        )
        return [*self._phrasings[kind], *more]

    def _help_slots(self, brief: Brief) -> dict[str, str]:
        situation, dice = brief.situation, self._dice
        advice = dice.choice(templates_for("nudge", brief.limits.question, situation.mistake))
        tip = situation.tip or re.split(r"(?<=[.!]) ", advice)[-1].rstrip(".!")
        slips = self._phrasings["slips"].get(situation.mistake)
        slip = {"Slip": dice.choice(slips)} if slips else {}
        return {"tip": tip[:1].lower() + tip[1:], "Tip": capitalised(tip), **slip}

    def _on_working(self, drawn: DrawnQuestion) -> Iterator[AdapterExample]:
        dice, steps = self._dice, list(drawn.steps())
        if not steps:
            return
        step = dice.choice(steps)
        value, left = step.value or 0, number_name(step.numbers[0])
        kind = "to a ten" if value % 10 == 0 else "double" if len(set(step.numbers)) == 1 else "any"
        slots = {"sum": step.spoken, "result": number_name(value), "n": left}
        notice, *ways = self._phrasings["true step"][kind]
        brief = drawn.remark("true step", drawn.working(step, value), "", f"{step} = {value} is true", notice)
        yield from self._passing(brief, [way.format(**slots) for way in ways])
        slip = value + dice.choice((-1, 1, 2))
        brief = drawn.remark("false step", drawn.working(step, slip), "", f"{step} = {slip} is false")
        yield from self._passing(brief, [way.format(**slots) for way in self._phrasings["false step"]])
        for strategy in dice.sample(sorted(self._phrasings["strategies"]), 2):
            said, reply = dice.choice(self._phrasings["strategies"][strategy]).format(**slots).split(" => ")
            yield from self._passing(
                drawn.remark("strategy", said, "", f"their strategy was {strategy}"), [reply]
            )

    def _remarks(
        self, happening: Happening, written: _Written, questions: Sequence[DrawnQuestion], wanted: int
    ) -> list[AdapterExample]:
        """A remark can hold one question's answer, or a word that does not suit it, so others are tried."""
        made: list[AdapterExample] = []
        fault = ""
        for _ in range(wanted + _TRIES):
            (_, said, reply), remark = (
                self._filled(written),
                partial(self._dice.choice(questions).remark, happening),
            )
            brief = remark(None if happening == "upset" else said)
            if happening == "upset":
                brief = replace(brief, situation=replace(brief.situation, tip=said))
            if not (fault := _fault(brief, reply)):
                made += self._passing(brief, [reply])
            if len(made) == wanted:
                break
        if not made:
            raise Problem(f"{written.place}: {fault}")
        return made

    def _filled(self, written: _Written) -> _Written:
        names = [name for _, name, _, _ in Formatter().parse(written.given) if name]
        slots = {name: _Forms(self._dice.choice(self._words[name]).split("|")) for name in names}
        given, reply = (text.format(**slots).strip() for text in written[1:])
        return _Written(written.place, given, capitalised(re.sub(r"\b([Aa]) (?=[aeio]|umb)", r"\1n ", reply)))

    def _passing(self, brief: Brief, ways: Sequence[str]) -> list[AdapterExample]:
        passing = (way for way in self._dice.sample(ways, len(ways)) if not _fault(brief, way))
        given = tuned_prompt(brief) + brief.fallback.name()
        return [AdapterExample(given, way) for way in islice(passing, 1)]


def _fault(brief: Brief, line: str) -> str:
    try:
        parse_action(f"{brief.fallback.name()} {line}", brief.kinds[:1], brief.limits)
    except Refused as refused:
        return str(refused)
    return ""


def _goal_slots(goal: str) -> dict[str, str]:
    verb, _, rest = goal.partition(" ")
    stem = verb + verb[-1] if verb in _DOUBLING else verb.removesuffix("e")
    doing = f"{stem}ing {rest}"
    return {
        "do": goal,
        "did": f"{_PAST.get(verb, f'{stem}ed')} {rest}",
        "doing": doing,
        "Doing": capitalised(doing),
    }
