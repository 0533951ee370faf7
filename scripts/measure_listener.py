"""Measures the listener on the clips that `train-listener` holds out: words, sounds, turns and voices."""

import argparse
import random
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from measure_hearing import Chatter, asking, rows_in, show

from edge_tutor.audio.own_voice import OwnVoice, measured
from edge_tutor.audio.samples import HEARING_RATE, Samples
from edge_tutor.config.settings import Settings
from edge_tutor.english.speech_sounds import SOUNDS
from edge_tutor.linux import keep_freed_memory
from edge_tutor.models.listener_loading import load_stt
from edge_tutor.reports.probe import heard_in
from edge_tutor.stt.alignment import as_read
from edge_tutor.stt.interface import SpeechToText
from edge_tutor.stt.misreading import Signs, views_of
from edge_tutor.stt.whisper_calibration import as_written
from edge_tutor.teaching.items import question_for
from edge_tutor.teaching.lesson import Item
from edge_tutor.understanding.endpointing import endpointing_delay_s
from edge_tutor.understanding.hearing import hear

_READINGS = ("reading", "miscues", "miscues_in_known_voices")
_TURNS_TO_LEARN, _TRIES = 3, 40


def word_errors(said: str, heard: str) -> int:
    got = [term.text for term in as_read(heard)]
    costs = list(range(len(got) + 1))
    for row, word in enumerate((term.text for term in as_read(said)), 1):
        above, costs = costs, [row]
        for at, other in enumerate(got):
            costs.append(min(above[at] + (word != other), above[at + 1] + 1, costs[at] + 1))
    return costs[-1]


def words(stt: SpeechToText, folder: Path) -> None:
    chance = random.Random(0)
    chatter = Chatter.of([clip for _, clip in rows_in(folder / "talk.jsonl")], 10)
    for name, noise in (("talk", None), ("talk", chatter), ("adults", None), ("voices", None)):
        counts: Counter[str] = Counter()
        for row, clip in rows_in(folder / f"{name}.jsonl"):
            room, turn = noise.around(clip, chance) if noise else (np.zeros(4000, np.float32), clip)
            said, heard = row.text, heard_in(turn, asking(7), stt, room).text
            counts.update(words=len(as_read(said)), errors=word_errors(said, heard), clips=1, empty=not heard)
        show(f"Word errors, {name}{' in chatter' * bool(noise)}", counts)


def slips(stt: SpeechToText, folder: Path) -> None:
    for name in (*_READINGS, "lone_words", "made_up_words"):
        counts: Counter[str] = Counter()
        for row, clip in rows_in(folder / f"{name}.jsonl"):
            attempt = heard_in(clip, question_for(Item(read=row.text, sounds=row.sounds), 0), stt).attempt
            misread = attempt.misread if attempt else ()
            counts.update("mistakes caught" if at in misread else "mistakes let go" for at in row.misread)
            counts.update(
                "good words corrected" if at in misread else "good words passed" for at in row.well_read
            )
            is_named = attempt and attempt.slip and list(misread[:1]) == row.misread
            counts.update(["one sound named"] * bool(is_named) + ["not made out"] * (not attempt))
        show(name.capitalize(), counts)


def weights(stt: SpeechToText, folder: Path) -> None:
    """Fits those of `stt/misreading.py`, and shows what each threshold would catch."""
    found = []
    for listing, name in enumerate(_READINGS):
        for row, clip in rows_in(folder / f"{name}.jsonl"):
            heard, shown = stt.transcribe(_as_a_turn(clip)).state, row.text.split()
            views = views_of(
                shown, heard.transcript.text, heard.word_chances(as_written(shown)), heard.sounds
            )
            judged = ((at, views[at]) for at in (*row.misread, *row.well_read))
            found += [(listing, at in row.misread, 1, *view.signs) for at, view in judged if view]
    table = np.array(found, float)
    listings, is_wrong, signs = table[:, 0], table[:, 1] > 0, table[:, 2:]
    fitted = np.zeros(signs.shape[1])
    for _ in range(25):  # Newton's method, with a little decay
        chances = 1 / (1 + np.exp(-signs @ fitted))
        curvature = signs.T * (chances * (1 - chances)) @ signs + np.eye(len(fitted))
        fitted += np.linalg.solve(curvature, signs.T @ (is_wrong - chances) - fitted)
    print(Signs(*fitted[1:].round(2).tolist()))
    for threshold in np.arange(1.2, 3.1, 0.2):
        is_called = signs[:, 1:] @ fitted[1:] > threshold
        shares = [
            f"{name} {is_called[is_in & is_wrong].mean():.0%} at {is_called[is_in & ~is_wrong].mean():.1%}"
            for listing, name in enumerate(_READINGS)
            for is_in in [listings == listing]
        ]
        print(f"From {threshold:.1f}: {', '.join(shares)}")


def _as_a_turn(clip: Samples) -> Samples:
    """With a little quiet on either side, as the turn detector leaves."""
    return np.pad(clip, (HEARING_RATE // 8, HEARING_RATE // 8))


def sounds(stt: SpeechToText, folder: Path) -> None:
    """Each clip, as the sound that was asked for and as another."""
    chance, counts = random.Random(0), defaultdict[str, Counter[str]](Counter)
    for row, clip in rows_in(folder / "sounds.jsonl"):
        other = chance.choice([name for name in SOUNDS if name != row.means])
        for how, name in (("right", str(row.means)), ("wrong", other)):
            question = question_for(Item(read=name), 0).but(says=(name,))
            attempt = heard_in(clip, question, stt).attempt
            outcome = "not graded" if not attempt else "corrected" if attempt.misread else "passed"
            counts["children" if row.speaker.isdecimal() else "a synthetic voice"][f"{how} {outcome}"] += 1
    for who, counted in counts.items():
        show(f"Lone sounds, {who}", counted)


def turns(stt: SpeechToText, folder: Path) -> None:
    """A child is cut off if the wait is shorter than a pause that they went on from."""
    question = asking(7)
    heard = [
        (row.pause_s, hear(stt, clip, question, len(clip) / HEARING_RATE))
        for row, clip in rows_in(folder / "pauses.jsonl")
    ]
    for name, is_used in (
        ("by the words and their stop", False),
        ("by the chance that it is finished", True),
    ):
        hearings = [
            (pause_s, each if is_used else replace(each, is_finished=None)) for pause_s, each in heard
        ]
        waits = [
            (pause_s, endpointing_delay_s(each, question, carefully=False)) for pause_s, each in hearings
        ]
        cut_off = [wait_s < pause_s for pause_s, wait_s in waits if pause_s]
        at_the_end = [wait_s for pause_s, wait_s in waits if not pause_s]
        mean_ms = 1000 * statistics.mean(at_the_end)
        print(f"End of turn, {name}: {sum(cut_off)} of {len(cut_off)} pauses cut off; ", end="")
        print(f"a mean wait of {mean_ms:.0f} ms at {len(at_the_end)} ends")


def neighbours(_: SpeechToText, folder: Path) -> None:
    """A child is heard a few times, and then they say one word, or another child does from further off."""
    chance, by_speaker = random.Random(0), defaultdict(list)
    for row, clip in rows_in(folder / "answers.jsonl"):
        by_speaker[row.speaker].append(clip)
    known = {speaker: clips for speaker, clips in by_speaker.items() if len(clips) > _TURNS_TO_LEARN}

    def usual_db(speaker: str) -> float:
        return statistics.median(measured(clip).level_db for clip in known[speaker])

    for below_db in (None, 6, 12, 18):
        counts: Counter[str] = Counter()
        for speaker in [*known] * _TRIES:
            *first, last = chance.sample(known[speaker], _TURNS_TO_LEARN + 1)
            if below_db:
                other = chance.choice([each for each in known if each != speaker])
                last = chance.choice(known[other]) * 10 ** (
                    (usual_db(speaker) - usual_db(other) - below_db) / 20
                )
            own = OwnVoice()
            counts[[own.whose(measured(clip), turn) for turn, clip in enumerate((*first, last))][-1]] += 1
        show(f"Another child, {below_db} dB quieter" if below_db else "The same child", counts)


def speed(stt: SpeechToText, folder: Path) -> None:
    took_ms = []
    for row, clip in rows_in(folder / "answers.jsonl"):
        if row.means is not None:
            began = time.perf_counter()
            hear(stt, _as_a_turn(clip), asking(row.means), len(clip) / HEARING_RATE)
            took_ms.append(1000 * (time.perf_counter() - began))
    print(f"Hearing a digit: median {statistics.median(took_ms):.0f} ms, mean {statistics.mean(took_ms):.0f}")


def main() -> None:
    measures: Sequence[Callable[[SpeechToText, Path], None]] = (
        words,
        slips,
        weights,
        sounds,
        turns,
        neighbours,
        speed,
    )
    by_name = {each.__name__: each for each in measures}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clips", type=Path, help="held_out, in the folder that train-listener worked in")
    parser.add_argument("kinds", nargs="+", choices=by_name)
    arguments = parser.parse_args()
    keep_freed_memory()
    stt = load_stt(Settings.load())
    for kind in arguments.kinds:
        by_name[kind](stt, arguments.clips)


if __name__ == "__main__":
    main()
