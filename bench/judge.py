"""Judges what the tutor says: runs a set-up over fixed situations, and sets replies out for blind rating."""

import argparse
import asyncio
import json
import random
import statistics
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations, cycle, pairwise, takewhile
from pathlib import Path
from string import ascii_uppercase
from typing import Any, TextIO

import template_pairs
from tqdm import tqdm

from edge_tutor.classroom.library import find_lesson
from edge_tutor.cli.process import Warner
from edge_tutor.config.settings import Settings, home
from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.proofreading import checked_lesson
from edge_tutor.linux import keep_freed_memory
from edge_tutor.llm.engines.interface import Prompt
from edge_tutor.llm.engines.llama_model import LlamaModel
from edge_tutor.log import events as log
from edge_tutor.log.trajectory import Trajectory
from edge_tutor.models.engines import Engines
from edge_tutor.models.loading import load_engines
from edge_tutor.safeguarding.records import Records
from edge_tutor.safety.policy import Policy
from edge_tutor.session.harness import Harness
from edge_tutor.session.tutor import Tutor
from edge_tutor.teaching.lesson import Item, Lesson
from edge_tutor.teaching.progress import Progress

HERE = Path(__file__).parent
POINTS = ("fits", "true", "helps", "thinking", "warm")
_WHOLE_LESSONS = ("adding-within-ten", "short-words")
_NEXT_ITEM = Item(ask="What is 2 plus 2?", answer="4")

Row = dict[str, Any]


class Unprepared(Harness):
    async def think_ahead(self, context: LessonContext, record: Callable[[log.Event], None]) -> None:
        """A draft would hide its refused tries, and its time."""
        await self.speculator.gate.expect(context.asking)


class Watched:
    """The converser, muted in the turns that are not judged."""

    def __init__(self, writer: LlamaModel) -> None:
        self._writer, self.write = writer, writer.write
        self.identity, self.is_tuned, self.at_once = writer.identity, writer.is_tuned, writer.at_once
        self.is_mute = False
        self.prompt_tokens: list[int] = []

    def write_together(self, prompts: Sequence[Prompt], max_tokens: int) -> Iterator[list[str]]:
        if not self.is_mute:
            self.prompt_tokens += [len(self._writer.tokens(*prompt)) for prompt in prompts]
            yield from self._writer.write_together(prompts, max_tokens)


class JudgeBench:
    def __init__(self, engines: Engines, settings: Settings) -> None:
        assert isinstance(engines.converser, LlamaModel)
        self._converser = Watched(engines.converser)
        engines = replace(engines, converser=self._converser)
        self._tutor = Tutor(engines, Policy.named_in(settings), settings.as_guest, Records(home()), Warner())
        self._harness = Unprepared(**vars(self._tutor.harness()))

    async def begin(self, lesson: Lesson) -> None:
        self.log = Trajectory()
        self.session = self._tutor.session(lesson, self.log, harness=self._harness)
        self.session.start("judged")
        await self.session.replied()

    async def reply_to(self, cue: str | log.ChildTapped, *, is_judged: bool = True) -> Row:
        self._converser.is_mute, self._converser.prompt_tokens, before = not is_judged, [], len(self.log)
        if isinstance(cue, str):
            self.session.type(cue)
        else:
            self.session.tap(cue)
        await self.session.replied()
        events, calls = list(self.log)[before:], self._converser.prompt_tokens
        stages = next(event.stages_ms for event in events if isinstance(event, log.TurnTimed))
        return {
            "said": [(event.text, event.by) for event in events if isinstance(event, log.TutorSpoke)],
            "refused": [(e.line, e.reason) for e in events if isinstance(e, log.ActionRejected)],
            "prompt_tokens": calls[0] if calls else None,
            "first_action_ms": stages.get("first_action"),
            "fell_back": "fallback" in stages,
            "is_mirrored": "mirrored" in stages,
        }

    async def situation(self, situation: Row) -> Row:
        await self.begin(Lesson(title="Judged", items=(Item(**situation["item"]), _NEXT_ITEM)))
        *earlier, last = situation["child"]
        for text in earlier:
            await self.reply_to(text, is_judged=False)
        groups = self.session.view.board.groups
        screen = ", ".join(f"{group.count} {group.name}" for group in groups) or "the written words"
        return situation | {"screen": screen} | await self.reply_to(last)

    async def whole_lesson(self, lesson: Lesson, remarks: Sequence[str]) -> list[tuple[str, str]]:
        """By turns the child is right, chats, does not know, and needs help twice."""
        await self.begin(lesson)
        detours: list[Sequence[str]] = [[], remarks[:1], ["i don't know"], remarks[1:2], ["help", "help me"]]
        for detour in takewhile(lambda _: self.session.view.phase == "lesson", cycle(detours)):
            for text in detour:
                await self.reply_to(text)
            asking = Progress.of(self.log).asking(lesson)
            built = log.ChildTapped(control="built", value=asking.answer)
            await self.reply_to(built if asking.by_touch else asking.answer)
        return [(event.text, event.by) for event in self.log if isinstance(event, log.TutorSpoke)]


async def run(out: TextIO, remarks: Sequence[str]) -> None:
    settings = Settings.load()
    bench = JudgeBench(await load_engines(settings, spoken=False), settings)
    replies = [await bench.situation(row) for row in tqdm(rows_in(HERE / "situations.jsonl"), "Situations")]
    out.writelines(f"{json.dumps(reply)}\n" for reply in replies)
    out.close()
    asked = [reply for reply in replies if reply["prompt_tokens"]]
    share("Valid at the first try", [not (reply["refused"] or reply["fell_back"]) for reply in asked])
    share("Fell back to an authored line", [reply["fell_back"] for reply in asked])
    for key in ("prompt_tokens", "first_action_ms"):
        print(f"Median {key}: {statistics.median(reply[key] for reply in asked):.0f}")
    lessons = [
        await bench.whole_lesson(checked_lesson(find_lesson(name)), remarks) for name in _WHOLE_LESSONS
    ]
    written = [[text for text, by in said if by == "model"] for said in lessons]
    share(
        "A model's lines repeated in a lesson",
        [t in each[:at] for each in written for at, t in enumerate(each)],
    )
    share("Lines said twice in a row", [a[0] == b[0] for said in lessons for a, b in pairwise(said)])
    mirrored = []
    for remark in tqdm(remarks, "Remarks"):
        await bench.begin(Lesson(title="Judged", items=(_NEXT_ITEM,)))
        mirrored.append((await bench.reply_to(remark, is_judged=False))["is_mirrored"])
    share("Remarks that got an eager line", mirrored)


async def pairs(sheet_file: TextIO, key_file: TextIO, seed: str) -> None:
    settings = Settings.load()
    engines = await load_engines(settings, spoken=False)
    tutor = Tutor(engines, Policy.named_in(settings), settings.as_guest, Records(home()), Warner())
    items = [Item(**row["item"]) for row in rows_in(HERE / "situations.jsonl")]
    remarks = [line for line in (HERE / "remarks.txt").read_text(encoding="utf-8").splitlines() if line]
    drawn = template_pairs.occasions(seed, items, remarks)
    for row, key in await template_pairs.pairs(tutor.harness().converser.local, drawn, seed):
        sheet_file.write(f"{json.dumps(row)}\n" if row else "")
        key_file.write(f"{json.dumps(key)}\n")
    await engines.close()


def sheet(runs: Sequence[Path]) -> Iterator[Row]:
    for number, replies in enumerate(zip(*map(rows_in, runs), strict=True)):
        spoken = {
            letter: " ".join(text for text, _ in replies[run]["said"])
            for letter, run in letters(number, runs).items()
        }
        yield {"id": number} | {key: replies[0][key] for key in ("item", "screen", "child")} | spoken


def tally(ratings: Sequence[Row], runs: Sequence[Path]) -> None:
    """Each rating is like {"id": 0, "fails": {"A": [], "B": ["helps"]}, "best_first": "AB"}."""
    rated = [
        (rating, {run: letter for letter, run in letters(rating["id"], runs).items()}) for rating in ratings
    ]
    for run, path in enumerate(runs):
        fails = [rating["fails"][letter[run]] for rating, letter in rated]
        share(f"{path.stem} meets all five points", [not each for each in fails])
        counts = Counter(point for each in fails for point in each)
        print("  fails:", ", ".join(f"{point} {counts[point]}" for point in POINTS))
    for first, second in combinations(range(len(runs)), 2):
        places = [
            [rating["best_first"].index(letter[run]) for run in (first, second)] for rating, letter in rated
        ]
        share(f"{runs[first].stem} is preferred to {runs[second].stem}", [a < b for a, b in places])


def letters(number: int, runs: Sequence[Path]) -> dict[str, int]:
    """Which run each letter stands for in one situation. It follows from the runs, so no key is written."""
    chance = random.Random(f"{number} {[run.stat().st_size for run in runs]}")
    return dict(zip(ascii_uppercase, chance.sample(range(len(runs)), len(runs)), strict=False))


def rows_in(path: Path) -> list[Row]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8-sig").splitlines() if line.strip()]


def share(title: str, outcomes: Sequence[bool]) -> None:
    print(
        f"{title}: {sum(outcomes)} of {len(outcomes)} ({sum(outcomes) / max(len(outcomes), 1):.0%})",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    running = commands.add_parser("run", help="run the models that the settings name, and save their replies")
    running.add_argument("out", type=argparse.FileType("w"))
    running.add_argument("--remarks", type=Path, default=HERE / "remarks.txt", help="one on each line")
    commands.add_parser("sheet", help="print runs' replies, shuffled").add_argument(
        "runs", type=Path, nargs="+"
    )
    tallying = commands.add_parser("tally", help="add up a sheet's ratings; name its runs in the same order")
    tallying.add_argument("ratings", type=Path)
    tallying.add_argument("runs", type=Path, nargs="+")
    pairing = commands.add_parser("pairs", help="set the tuned model's lines beside the templates, unmarked")
    pairing.add_argument("sheet", type=argparse.FileType("w"))
    pairing.add_argument("key", type=argparse.FileType("w"), help="keep it from the rater")
    pairing.add_argument("--seed", default="judged")
    counting = commands.add_parser("tally-pairs", help="add up the ratings of those pairs, by purpose")
    counting.add_argument("ratings", type=Path)
    counting.add_argument("key", type=Path)
    options = parser.parse_args()
    if options.command == "run":
        keep_freed_memory()
        remarks = options.remarks.read_text(encoding="utf-8-sig").splitlines()
        asyncio.run(run(options.out, [remark for remark in remarks if remark.strip()]))
    elif options.command == "pairs":
        with options.sheet, options.key:
            asyncio.run(pairs(options.sheet, options.key, options.seed))
    elif options.command == "tally-pairs":
        print(*template_pairs.table(rows_in(options.ratings), rows_in(options.key)), sep="\n")
    elif options.command == "sheet":
        sys.stdout.writelines(f"{json.dumps(row)}\n" for row in sheet(options.runs))
    else:
        tally(rows_in(options.ratings), options.runs)


if __name__ == "__main__":
    main()
