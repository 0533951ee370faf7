"""Compares three tutors on simulated children: a fixed order, the mastery rules alone, and the planner."""

import argparse
import asyncio
import statistics
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from learners import KINDS, SimulatedLearner, child
from tqdm import tqdm

from edge_tutor.config.settings import Settings
from edge_tutor.dialogue import moves
from edge_tutor.dialogue.proofreading import checked_lesson
from edge_tutor.llm.engines.interface import LanguageModel, Message
from edge_tutor.llm.planner import Planner
from edge_tutor.log import events as log
from edge_tutor.models.loading import load_engines
from edge_tutor.reports.dry_run import DryRun
from edge_tutor.teaching.grading import Attempt
from edge_tutor.teaching.harder import size_of
from edge_tutor.teaching.items import question_for
from edge_tutor.teaching.learner import Learner
from edge_tutor.teaching.lesson import Lesson

MEASURES = ("questions to mastery", "turns stuck", "needless easy wins")
_MOST_QUESTIONS = 200


class Remembering:
    """The planner's model takes its likeliest words, so each prompt need be run only once."""

    def __init__(self, writer: LanguageModel) -> None:
        self.identity, self.is_tuned, self.at_once = writer.identity, writer.is_tuned, writer.at_once
        self.write_together = writer.write_together
        self._written = cache(lambda *prompt: "".join(writer.write(*prompt)))

    def write(self, messages: Sequence[Message], begun: str, max_tokens: int) -> Iterator[str]:
        yield self._written(tuple(messages), begun, max_tokens)


async def taught(pupil: SimulatedLearner, lesson: Lesson, planner: Planner | None) -> Counter[str]:
    """The same lesson, day after day, until the child has a 90% chance at its hardest question."""
    hardest = max((question_for(item, 0) for item in lesson.items), key=size_of)
    day, tally, was_right, opened = DryRun(lesson), Counter[str](), False, 0
    while not pupil.has_mastered(hardest) and tally["questions to mastery"] < _MOST_QUESTIONS:
        context = day.context
        if context.progress.phase == "finished":
            day, opened = DryRun(lesson, Learner.of(day.events).knowledge), 0
            pupil.misses_in_a_row = pupil.easy_in_a_row = 0
            continue
        if planner and (plan := await planner.plan(context)):
            day.events.append(plan)
            context = context.knowing(plan)
        rung = context.progress.rung
        if context.learner.asked > opened:
            opened = context.learner.asked
            tally["questions to mastery"] += 1
            tally["needless easy wins"] += was_right and pupil.finds_easy(context.question)
        given = pupil.answer(context.asking, rung, has_picture=day.board.framed)
        was_right = given == context.question.answer and not rung
        tally["turns stuck"] += pupil.is_disheartened
        if given is None:
            day.events.append(log.ChildSpoke(text="i don't know", confidence=1, intent="dont_know"))
        move = (
            moves.remark(context, "dont_know", None)
            if given is None
            else moves.answer(context, Attempt(given))
        )
        day.perform(move)
        if move.brief and move.brief.situation.rung:
            told = move.brief.situation
            is_aimed = told.tip and told.mistake == "skipped some"
            pupil.is_helped("its hint" if is_aimed else "a picture" if day.board.framed else "other help")
    return tally


async def compare(children: int) -> None:
    engines = await load_engines(Settings.load(), spoken=False)
    planner = Planner(engines.planner and Remembering(engines.planner), engines.scheduler, Counter())
    lesson = checked_lesson(Path(__file__).with_name("simulated.yaml"))
    fixed = lesson.model_copy(update={"adapt": False})
    tutors = {"fixed order": (fixed, None), "rules": (lesson, None), "planner": (lesson, planner)}
    runs = [(kind, name, seed) for kind in KINDS for name in tutors for seed in range(children)]
    tallies = {run: await taught(child(run[0], run[2]), *tutors[run[1]]) for run in tqdm(runs, "Children")}
    print("| Child | Tutor | " + " | ".join(each.capitalize() for each in MEASURES) + " |")
    print("|---" * (2 + len(MEASURES)) + "|")
    for kind in (*KINDS, "all"):
        for name in tutors:
            found = [tally for run, tally in tallies.items() if kind in (run[0], "all") and run[1] == name]
            cells = [_mean([tally[measure] for tally in found]) for measure in MEASURES]
            print(f"| {kind} | {name} | {' | '.join(cells)} |")
    for other in ("fixed order", "rules"):
        pairs = [(tallies[run], tallies[run[0], other, run[2]]) for run in runs if run[1] == "planner"]
        cells = [_mean([ours[measure] - theirs[measure] for ours, theirs in pairs]) for measure in MEASURES]
        print(f"| all | planner less {other} | {' | '.join(cells)} |")


def _mean(values: Sequence[int]) -> str:
    """With its standard error."""
    return f"{statistics.mean(values):.1f} ± {statistics.stdev(values) / len(values) ** 0.5:.1f}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--children", type=int, default=10, choices=range(2, 1001), metavar="N", help="of each kind"
    )
    asyncio.run(compare(parser.parse_args().children))
