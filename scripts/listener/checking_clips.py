"""Writes clips for measuring and for setting thresholds, in speakers and voices that are not trained on."""

import difflib
import json
import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import soundfile

from edge_tutor.audio.samples import HEARING_RATE
from edge_tutor.config import bundled
from edge_tutor.english.numbers import numbers_in
from edge_tutor.english.pronunciation import ways_to_say
from edge_tutor.english.speech_sounds import SOUNDS
from listener.cuttings import DIGITS, cut, lone_sounds, lone_words, pauses_in, said
from listener.phrases import Phrase, Phrases
from listener.recording import ADULT, Recording
from listener.rooms import lengthened, sped_up
from listener.voices import HELD_OUT_VOICES, voice

_Rows = Iterator[tuple[Recording, dict[str, Any]]]
_OLDEST = 10
_RAISED_BY = 1.2
_SLIP = re.compile(r"\{(\w+)\|(\w+)\}")
_SOUND_NAMES = {tuple(sound.phones.split()): name for name, sound in SOUNDS.items()}
_OF_EACH_SOUND = 4
_REMARKS = _WORDS = 80
_MOSTLY_THE_QUICKER = (*[HELD_OUT_VOICES[0]] * 3, HELD_OUT_VOICES[1])


def write_checking_clips(held_out: Sequence[Recording], folder: Path) -> None:
    children = [each for each in held_out if each.age < ADULT]
    young, adults = (
        [each for each in children if each.age <= _OLDEST],
        [e for e in held_out if e.age == ADULT],
    )
    listings = {
        "answers": _answers(children, random.Random(0)),
        "talk": ((each, {"text": said(each.words)}) for each in young),
        "adults": ((each, {"text": said(each.words)}) for each in adults),
        "letters": _letters(adults),
        "reading": _readings(young, held_out, random.Random(0)),
        "lone_words": _lone_readings(young, random.Random(0)),
        "made_up_words": _made_up_words(random.Random(0)),
        "pauses": _pauses(children),
        "sounds": _sounds(children, random.Random(0)),
        "voices": _remarks(random.Random(0)),
        "miscues": _miscues(_MOSTLY_THE_QUICKER, random.Random(0)),
        "miscues_in_known_voices": _miscues(("john", "ljspeech", "norman", "bryce"), random.Random(0)),
    }
    (folder / "clips").mkdir(parents=True, exist_ok=True)
    for name, rows in listings.items():
        if not (listing := folder / f"{name}.jsonl").exists():
            lines = []
            for number, (recording, labels) in enumerate(rows):
                soundfile.write(
                    folder / (audio := f"clips/{name}-{number}.flac"), recording.samples, HEARING_RATE
                )
                lines.append({"audio": audio, "age": recording.age, "speaker": recording.speaker, **labels})
            listing.write_text("".join(f"{json.dumps(line)}\n" for line in lines))


def _answers(children: Sequence[Recording], chance: random.Random) -> _Rows:
    """Each digit, and lone words that are no answer."""
    lone = [(word, word.written.rstrip(".?").lower()) for each in children for word in lone_words(each)]
    yield from ((word, {"means": numbers_in(text)[0]}) for word, text in lone if text in DIGITS)
    others = [word for word, text in lone if word.age <= _OLDEST and not numbers_in(text)]
    yield from ((word, {"means": None}) for word in chance.sample(others, min(len(others), 100)))


def _letters(adults: Sequence[Recording]) -> _Rows:
    lone = [word for each in adults for word in lone_words(each) if len(word.written) == len("A.")]
    yield from ((word, {"means": word.written[0].lower()}) for word in lone[::3])


def _readings(young: Sequence[Recording], everyone: Sequence[Recording], chance: random.Random) -> _Rows:
    """Each sentence as it was shown, and twice with a look-alike shown in place of a word that was said."""
    stories = " ".join(file.read_text(encoding="utf-8") for file in sorted(bundled.LESSONS.rglob("*.yaml")))
    known = sorted({*re.findall(r"\b[a-z]{3,}\b", stories), *(w.text for e in everyone for w in e.words)})
    for each in young:
        shown, good = (
            said(each.words).split(),
            [at for at, word in enumerate(each.words) if word.is_well_said],
        )
        yield each, {"text": " ".join(shown), "misread": [], "well_read": good}
        long_enough = [at for at in good if len(shown[at]) > 2]
        for at in chance.sample(long_enough, min(len(long_enough), 2)):
            alike = difflib.get_close_matches(shown[at], known, 6, 0.7)
            if alike := [w for w in alike if shown[at] not in ways_to_say(w) and w not in shown]:
                text = " ".join([*shown[:at], chance.choice(alike), *shown[at + 1 :]])
                yield each, {"text": text, "misread": [at], "well_read": [n for n in good if n != at]}


def _lone_readings(young: Sequence[Recording], chance: random.Random) -> _Rows:
    """Each word as itself, and as a reading of another that is one sound away."""
    phrases, lone = Phrases((), chance), [word for each in young for word in lone_words(each)]
    near = [(each, phrases.near_misses(each.written.rstrip(".?").lower())) for each in lone]
    for each, others in chance.sample([pair for pair in near if pair[1]], _WORDS):
        yield each, {"text": (word := each.written.rstrip(".?").lower()), "well_read": [0]}
        if others := [other for other in others if word not in ways_to_say(other)]:
            yield each, {"text": chance.choice(others), "misread": [0]}


def _made_up_words(chance: random.Random) -> _Rows:
    """Each as itself, and as a reading of the same word with another vowel."""
    for _ in range(_WORDS // 2):
        first, last, (vowel, other) = (
            chance.choice("bdfgjlmnpstvz"),
            chance.choice("bdgmnpt"),
            chance.sample("aeiou", 2),
        )
        word = f"{first}{vowel}{last}"
        recording = _raised(voice(HELD_OUT_VOICES[0]).say(Phrase(f"{word}.", word, is_read=True), chance))
        for middle, key in ((vowel, "well_read"), (other, "misread")):
            yield recording, {"text": f"{first}{middle}{last}", "sounds": [first, middle, last], key: [0]}


def _pauses(children: Sequence[Recording]) -> _Rows:
    """Up to each pause that a child went on from, and up to the end."""
    for each in children:
        words = each.words
        for at in pauses_in(each):
            labels = {
                "text": said(words[: at + 1]),
                "pause_s": round(words[at + 1].start_s - words[at].end_s, 2),
            }
            yield cut(each, 0, at, "", 0.14), labels
        yield cut(each, 0, len(words) - 1, "", 0.14), {"text": said(words), "pause_s": None}


def _sounds(children: Sequence[Recording], chance: random.Random) -> _Rows:
    """No corpus has a child saying a lone sound, so theirs are cut from words and drawn out."""
    real = [
        replace(each, samples=lengthened(each.samples, 0.4 / each.seconds)) if each.seconds < 0.3 else each
        for phonemes, found in sorted(lone_sounds(children).items())
        for each in chance.sample(found, min(len(found), _OF_EACH_SOUND))
    ]
    synthetic = map(_raised, voice(HELD_OUT_VOICES[0]).lone_sounds(chance))
    for each in (*real, *synthetic):
        if name := _SOUND_NAMES.get(each.phonemes) or _SOUND_NAMES.get(each.phonemes[:1]):
            yield replace(each, samples=np.pad(each.samples, 1600)), {"means": name}


def _miscues(names: Sequence[str], chance: random.Random) -> _Rows:
    lines = (bundled.BENCH / "miscues.txt").read_text(encoding="utf-8").splitlines()[1:]
    for number, line in enumerate(lines):
        shown, at = _SLIP.sub(r"\1", line), len(line.partition("{")[0].split())
        speaker = voice(names[number % len(names)])
        for spoken, misread in ((shown, []), (_SLIP.sub(r"\2", line), [at])):
            well_read = [n for n in range(len(shown.split())) if n not in misread]
            recording = _raised(speaker.say(Phrase(spoken, spoken, is_read=True), chance))
            yield recording, {"text": shown, "said": spoken, "misread": misread, "well_read": well_read}


def _remarks(chance: random.Random) -> _Rows:
    """Everyday talk, to show what the training has done to other voices."""
    lines = (
        (bundled.MODELS / "checking/held_out/safety/harmless.txt").read_text(encoding="utf-8").splitlines()
    )
    for number, line in enumerate(chance.sample([each for each in lines if "[" not in each], _REMARKS)):
        recording = voice(_MOSTLY_THE_QUICKER[number % 4]).say(Phrase(f"{line}.", line, is_read=True), chance)
        yield _raised(recording) if number % 3 else recording, {"text": line}


def _raised(recording: Recording) -> Recording:
    return replace(recording, samples=sped_up(recording.samples, _RAISED_BY) / np.float32(2))
