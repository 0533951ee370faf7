"""Sets the tuned converser's line beside the filled template, for each purpose that a line can have."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from edge_tutor.dialogue import acts, asking_how, moves, open_talk, steps
from edge_tutor.dialogue.move import Brief, Move
from edge_tutor.english.claims import reasoning_in
from edge_tutor.english.text import words
from edge_tutor.llm.draft import Draft
from edge_tutor.llm.drawn_briefs import DrawnQuestion
from edge_tutor.llm.local_converser import LocalConverser
from edge_tutor.scheduler import Priority
from edge_tutor.screen.describing import in_words
from edge_tutor.teaching.diagnosing import diagnose
from edge_tutor.teaching.lesson import Item

_ON_QUESTIONS = {"right": 14, "right after help": 12, "nudge": 10, "hint": 16, "step": 10, "solve": 10}
_ON_STEPS = {"true step": 5, "false step": 5}
_SHORT_REMARKS = 16
_ASKING = ("who", "what", "where", "when", "why", "how", "do", "does", "can", "is", "are")
_SHARE_A_TEACHERS = 0.3

Row = dict[str, Any]


class Occasion(NamedTuple):
    move: Move
    brief: Brief
    child: str


class WritingAll(LocalConverser):
    def writes(self, brief: Brief) -> bool:
        return True


def occasions(seed: str, items: Sequence[Item], remarks: Sequence[str]) -> list[Occasion]:
    """On makers' questions and on a teacher's `items`."""
    dice, said = random.Random(seed), yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())

    def drawn(make: str = "") -> DrawnQuestion:
        is_a_teachers = not make and dice.random() < _SHARE_A_TEACHERS
        return DrawnQuestion(dice, dice.choice(items) if is_a_teachers else None, make)

    def on_questions() -> Iterator[tuple[Move, str]]:
        while True:
            each, rung = drawn(), dice.randrange(4)
            yield (each.right(rung * dice.randrange(2)) if dice.random() < 1 / 3 else each.helped(rung)), ""

    def on_steps() -> Iterator[tuple[Move, str]]:
        while True:
            each = drawn(dice.choice(("add within twenty", "add two digits", "take away two digits")))
            for step in islice(each.steps(), 1):
                working = each.working(step, (step.value or 0) + dice.randrange(2))
                if found := diagnose(reasoning_in(working), each.question):
                    yield steps.reply(each.context(), found, working), working

    made = [each for kind, count in _ON_QUESTIONS.items() for each in _first(on_questions(), kind, count)]
    made += [each for kind, count in _ON_STEPS.items() for each in _first(on_steps(), kind, count)]
    statements = [remark for remark in remarks if words(remark)[0] not in _ASKING]
    for text in (*said["talk"], *dice.sample(statements, _SHORT_REMARKS)):
        made.append((moves.remark(drawn().context(), None, text), text))
    made += [(acts.reply(drawn().context(), "discouraged", text) or Move(), text) for text in said["feeling"]]
    for strategy, text in said["strategy"]:
        made.append((asking_how.named_back(drawn("add within twenty").context(), strategy, text, []), text))
    for asked, text in said["open reply"]:
        made.append((open_talk.open_reply(DrawnQuestion(dice, Item(talk=asked)).context(), text), text))
    return [Occasion(move, move.brief, child) for move, child in made if move.brief]


def _first(made: Iterator[tuple[Move, str]], purpose: str, count: int) -> list[tuple[Move, str]]:
    return list(islice((m for m in made if m[0].brief and m[0].brief.situation.purpose == purpose), count))


async def pairs(converser: LocalConverser, drawn: Sequence[Occasion], seed: str) -> Iterator[tuple[Row, Row]]:
    """Each row of the sheet, with its key. A line that fails every try, or is the template, gets no row."""
    drafts, dice = [Draft(each.brief) for each in drawn], random.Random(seed)
    async for _ in WritingAll(**vars(converser)).write(drafts, Priority.AHEAD):
        pass
    shuffled = dice.sample(list(zip(drawn, drafts, strict=True)), len(drawn))
    return (_pair(number, *each, dice.choice("AB")) for number, each in enumerate(shuffled))


def _pair(number: int, occasion: Occasion, draft: Draft, letter: str) -> tuple[Row, Row]:
    move, brief, child = occasion
    question, situation = brief.limits.question, brief.situation
    spoken = [segment for action, _ in draft.written[:1] for segment in action.segments(question)]
    line, template = spoken[0].text if spoken else "", brief.fallback.text
    key = {
        "id": number,
        "purpose": situation.purpose,
        "model": letter,
        "line": line,
        "model_words": len(spoken[0].model_words) if spoken else 0,
        "refused": [(each.line, each.reason) for each in draft.refusals],
    }
    if line in ("", template):
        return {}, key
    graded = next((fact.answer for fact in move.facts if fact.type == "graded"), "")
    following = [*(brief.last.segments(question) if brief.last else ()), *move.closing]
    row = {
        "id": number,
        "question": question.spoken,
        "screen": "; ".join(in_words(question.board)),
        "answer": question.answer,
        "help_so_far": situation.before or "none",
        "child": child or graded or f"({situation.happening})",
        "tutor_before": " ".join(segment.text for segment in move.opening).strip(),
        **dict(zip("AB", (line, template) if letter == "A" else (template, line), strict=True)),
        "tutor_after": " ".join(segment.text for segment in following[:2]).strip(),
    }
    return row, key


def table(ratings: Sequence[Row], keys: Sequence[Row]) -> Iterator[str]:
    """Each rating is like {"id": 0, "better": "A", "unfit": ["B"]}, where "better" may be "same"."""
    rated, counts = {rating["id"]: rating for rating in ratings}, defaultdict[str, Counter[str]](Counter)
    columns = ("drawn", "no line", "model", "template", "same", "model unfit", "template unfit")
    for key in keys:
        names = {letter: "model" if letter == key["model"] else "template" for letter in "AB"}
        rating = rated.get(key["id"], {"better": "same" if key["line"] else "no line", "unfit": []})
        unfit = (f"{names[letter]} unfit" for letter in rating["unfit"])
        counts[key["purpose"]].update(["drawn", names.get(rating["better"]) or rating["better"], *unfit])
    yield " | ".join(("purpose", *columns))
    for purpose, count in sorted(counts.items()):
        yield " | ".join((purpose, *(str(count[column]) for column in columns)))
