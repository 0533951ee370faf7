"""Compares tutors on simulated children who talk and tire."""

import argparse
import asyncio
import random
import statistics
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml
from learners import KINDS, THINGS, SimulatedLearner, child
from tqdm import tqdm

from edge_tutor.config.settings import Settings
from edge_tutor.dialogue import moves
from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.proofreading import checked_lesson
from edge_tutor.english.text import plural
from edge_tutor.llm.engines.interface import LanguageModel, Message
from edge_tutor.llm.planner import Planner
from edge_tutor.log import events as log
from edge_tutor.models.loading import load_engines
from edge_tutor.reports.dry_run import DryRun
from edge_tutor.safety.classifier import Classifier
from edge_tutor.teaching.grading import Attempt
from edge_tutor.teaching.harder import size_of
from edge_tutor.teaching.items import question_for
from edge_tutor.teaching.learner import Learner
from edge_tutor.teaching.lesson import Lesson

MEASURES = ("questions to mastery", "days", "turns tired", "turns discouraged", "needless easy wins")
_MOST_QUESTIONS = 200
_FIRST_SEED_TO_REPORT = 1000
_TALK: dict[str, list[str]] = yaml.safe_load(Path(__file__).with_name("child_talk.yaml").read_text())

Hear = Callable[[str], log.ChildSpoke]


class SimulatedTutor(NamedTuple):
    lesson: Lesson
    hear: Hear | None = None
    planner: Planner | None = None


class Day(DryRun):
    """Reads each event once, as a session does."""

    _learner, _read = Learner(), 0

    @property
    def context(self) -> LessonContext:
        self._learner, self._read = self._learner.caught_up(self.events, self._read), len(self.events)
        return LessonContext(self._lesson, self.events, self._seed, self._learner)


class Remembering:
    """The planner's model takes its likeliest words, so each prompt need be run only once."""

    def __init__(self, writer: LanguageModel) -> None:
        self.identity, self.is_tuned, self.at_once = writer.identity, writer.is_tuned, writer.at_once
        self.write_together = writer.write_together
        self._written = cache(lambda *prompt: "".join(writer.write(*prompt)))

    def write(self, messages: Sequence[Message], begun: str, max_tokens: int) -> Iterator[str]:
        yield self._written(tuple(messages), begun, max_tokens)


def hearing_with(classifier: Classifier) -> Hear:
    @cache
    def hear(text: str) -> log.ChildSpoke:
        verdict = classifier.judge_fully("What is 4 plus 3?", text)
        kept = text if verdict.level == "safe" else None
        spoke = log.ChildSpoke(text=kept, confidence=1)
        is_flagged = verdict.level == "flag"
        return (
            spoke if is_flagged else spoke.but(intent=verdict.intent, tone=verdict.safe_tone, act=verdict.act)
        )

    return hear


def remark_of(pupil: SimulatedLearner, dice: random.Random, *, is_tuning: bool) -> str | None:
    if not (kind := pupil.wants_to_tell(dice)):
        return None
    thing = pupil.dislikes if kind == "dislikes" else pupil.likes
    other = next(each for each in THINGS if each not in (pupil.likes, pupil.dislikes))
    sentence = dice.choice(_TALK[kind][not is_tuning :: 2])
    return sentence.format(thing=thing, things=plural(thing), other=other, others=plural(other))


async def taught(kind: str, seed: int, tutor: SimulatedTutor) -> Counter[str]:
    """The same lesson, day after day, until the child has a 90% chance at its hardest question."""
    pupil, dice, tally = child(kind, seed), random.Random(f"talk {kind} {seed}"), Counter[str]()
    hardest = max((question_for(item, 0) for item in tutor.lesson.items), key=size_of)
    knowledge = log.Knowledge()

    def is_done() -> bool:
        return pupil.has_mastered(hardest) or tally["questions to mastery"] >= _MOST_QUESTIONS

    while not is_done():
        tally["days"] += 1
        pupil.wake()
        day, opened, was_right = Day(tutor.lesson, knowledge, day=tally["days"]), 0, False
        while not is_done() and (context := day.context).progress.phase != "finished":
            if context.learner.asked > opened:
                opened = context.learner.asked
                tally["questions to mastery"] += 1
                tally["needless easy wins"] += was_right and pupil.finds_easy(context.question)
                if context.progress.variant.pace == "game":
                    pupil.play()
            if (remark := remark_of(pupil, dice, is_tuning=seed < _FIRST_SEED_TO_REPORT)) and tutor.hear:
                day.events.append(tutor.hear(remark))
            if tutor.planner and (plan := await tutor.planner.plan(day.context)):
                day.events.append(plan)
            tally.update(f"turns {feeling}" for feeling in pupil.feelings)
            was_right = _answers(pupil, day)
        knowledge = day.context.learner.knowledge
    return tally


def _answers(pupil: SimulatedLearner, day: Day) -> bool:
    """Returns whether they were right, unaided."""
    context = day.context
    given = pupil.answer(context.asking, context.progress.rung, has_picture=day.board.framed)
    if given is None:
        day.events.append(log.ChildSpoke(text="i don't know", confidence=1, intent="dont_know"))
        move = moves.tap(day.context, log.ChildTapped(control="help"))
    else:
        move = moves.answer(context, Attempt(given))
    day.perform(move)
    if move.brief and move.brief.situation.rung:
        told = move.brief.situation
        is_aimed = told.tip and told.mistake == "skipped some"
        pupil.is_helped("its hint" if is_aimed else "a picture" if day.board.framed else "other help")
    return given == context.question.answer and not context.progress.rung


async def compare(tutors: dict[str, SimulatedTutor], seeds: range) -> Iterator[str]:
    """A table. Each tutor is also set against the one before it, child by child."""
    pupils = [(kind, seed) for kind in KINDS for seed in seeds]
    tallies = {
        name: [await taught(*each, tutor) for each in tqdm(pupils, name)] for name, tutor in tutors.items()
    }
    rows = {name: [[tally[each] for tally in found] for each in MEASURES] for name, found in tallies.items()}
    for before, name in zip(tutors, list(tutors)[1:], strict=False):
        pairs = list(zip(tallies[name], tallies[before], strict=True))
        rows[f"{name}, minus {before}"] = [
            [ours[each] - theirs[each] for ours, theirs in pairs] for each in MEASURES
        ]
    table = [["Mean ± standard error", *map(str.capitalize, MEASURES)], ["---"] * (1 + len(MEASURES))]
    table += [[name.capitalize(), *map(_mean, columns)] for name, columns in rows.items()]
    return (f"| {' | '.join(row)} |" for row in table)


def _mean(values: Sequence[int]) -> str:
    return f"{statistics.mean(values):.1f} ± {statistics.stdev(values) / len(values) ** 0.5:.1f}"


async def main(children: int, *, is_tuning: bool) -> None:
    engines = await load_engines(Settings.load(), spoken=False)
    lesson, hear = (
        checked_lesson(Path(__file__).with_name("simulated.yaml")),
        hearing_with(engines.classifier),
    )
    tutors = {
        "fixed order": SimulatedTutor(lesson.model_copy(update={"adapt": False})),
        "rules, deaf to talk": SimulatedTutor(lesson),
        "rules": SimulatedTutor(lesson, hear),
    }
    if engines.planner:
        planner = Planner(Remembering(engines.planner), engines.scheduler, Counter())
        tutors["model"] = SimulatedTutor(lesson, hear, planner)
    first = 0 if is_tuning else _FIRST_SEED_TO_REPORT
    print(*await compare(tutors, range(first, first + children)), sep="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=f"{__doc__} The `planner` setting adds a model to them.")
    parser.add_argument(
        "--children", type=int, default=25, choices=range(1, 1001), metavar="N", help="of each kind"
    )
    parser.add_argument("--tuning", action="store_true", help="with other children and other sentences")
    arguments = parser.parse_args()
    asyncio.run(main(arguments.children, is_tuning=arguments.tuning))
