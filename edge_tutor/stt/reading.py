"""Judges each word of a sentence that is read aloud. When unsure, it lets the word go."""

import difflib
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from edge_tutor.english import phrasing
from edge_tutor.english.pronunciation import ways_to_say
from edge_tutor.english.quantities import Term
from edge_tutor.english.text import capitalised
from edge_tutor.stt.alignment import as_read, found_in
from edge_tutor.stt.interface import Recording
from edge_tutor.teaching.question import Question

# A transcript alone marks a third of well-read words wrong, so a word's score must agree.
_MISREAD_BELOW = 0.003
_MISREAD_CLOSELY = 0.0015  # and then, on a closer listen
_MISREAD_PLAINLY = 0.004  # where the transcript is sure of itself
_SKIPPED_BELOW = 0.005  # where the transcript has nothing at all in its place
_ELSEWHERE_COUNTS = 0.1  # its chance among the transcript's own words, which survives a neighbour's slip
_ENOUGH = 0.5  # share of words, or of letters, that makes it a try at reading
_FITS = 0.002  # the same by score: the geometric mean of the words' chances
_SURE_OF_ITSELF = 0.6  # the transcript's confidence

# A lone word, against the chance of the word that was transcribed.
_LONE_WORD_READ = 0.03
_LONE_WORD_MISREAD = 0.003  # between the two, the child is asked again


@dataclass(frozen=True)
class Reading:
    read: tuple[int, ...]  # indices into the shown words
    misread: tuple[int, ...]  # those not yet reached among them
    is_finished: bool = True
    said_instead: str = ""  # for a lone word
    is_unclear: bool = False


def reading_in(text: str, question: Question, recording: Recording | None = None) -> Reading | None:
    """None if the child was not reading. Typed words come without a recording."""
    shown, said = question.answer.split(), as_read(text)
    part = [at for at in _part_attempted(shown, question.misread, said) if as_read(shown[at])]  # not a dash
    if not part:
        return None
    tried = [shown[at] for at in part]
    if len(as_read(" ".join(tried))) == 1:
        reading = _lone_word(as_read(tried[0])[0].text, said, recording)
    else:
        reading = _sentence(tried, said, recording)
    if not reading or reading.is_unclear:
        return reading
    misread = tuple(part[at] for at in reading.misread)
    if question.misread:  # what was read well the first time is not held against the second
        misread = tuple(at for at in question.misread if at in misread or at not in part)
    read = tuple(at for at in range(len(shown)) if at not in misread)
    return replace(reading, read=read, misread=misread)


def _part_attempted(shown: Sequence[str], misread: Sequence[int], said: Sequence[Term]) -> range:
    """After a correction a child may say just that word, read on from it, or start again."""
    if not misread:
        return range(len(shown))
    found = found_in(shown, said)
    if sum(at < misread[0] for at in found) > _ENOUGH * misread[0] and len(said) > 1:
        return range(len(shown))
    return range(misread[0], max([misread[0], *found]) + 1 if len(said) > 1 else misread[0] + 1)


def _sentence(shown: Sequence[str], said: Sequence[Term], recording: Recording | None) -> Reading | None:
    found = found_in(shown, said)
    doubted = [at for at in range(len(shown)) if at not in found]
    unreached = [at for at in doubted if at > max(found, default=len(shown))]
    repeats = {said[place].text for place in found.values()}
    left_over = [
        term.text for term in said[max(found.values(), default=-1) + 1 :] if term.text not in repeats
    ]
    # A recogniser runs words together, so it is letters that tell whether the rest was tried.
    has_more_to_say = len("".join(left_over)) < _ENOUGH * sum(len(shown[at]) for at in unreached)
    is_under_way = bool(unreached) and (
        _is_sounding_out(left_over) or (has_more_to_say and len(unreached) > 1)
    )
    is_a_start = is_under_way and min(found) == 0 and len(found) >= _ENOUGH * len(said)
    if len(found) < _ENOUGH * len(shown) and not is_a_start and not (recording and _fits(recording, shown)):
        return None
    if doubted and len({term.text for term in said} - repeats) > len(shown) + 1:  # talk that shares its words
        return None
    misread = doubted
    if doubted and recording:
        misread = _misread(recording, shown)
        if is_under_way:  # a likely word scores well even if it was never said
            tried = 0 if _is_sounding_out(left_over) else len(left_over)
            misread = sorted({*misread, *unreached[tried:]})
        elif misread:  # a false correction costs more than the wait
            misread = [at for at in _misread(recording.closer(), shown, _MISREAD_CLOSELY) if at in doubted]
    read = tuple(at for at in range(len(shown)) if at not in misread)
    return Reading(read, tuple(misread), is_finished=not (is_under_way and len(shown) - 1 in misread))


def _fits(recording: Recording, shown: Sequence[str]) -> bool:
    """Whether the sound is this sentence at all, slip aside, where a garbled transcript says otherwise."""
    _, *chances = sorted(recording.word_chances(_as_written(shown)))
    is_garbled = recording.transcript.confidence < _SURE_OF_ITSELF
    return is_garbled and bool(chances) and math.prod(chances) >= _FITS ** len(chances)


def _misread(recording: Recording, shown: Sequence[str], least: float = _MISREAD_BELOW) -> list[int]:
    written, said = _as_written(shown), as_read(recording.transcript.text)
    found = found_in(shown, said)
    chances, skipped, absent = {}, [], set(range(len(shown))) - set(found)
    for at, chance in enumerate(recording.word_chances(written)):
        if at in found:
            continue
        first = max((place + 1 for index, place in found.items() if index < at), default=0)
        last = min((place for index, place in found.items() if index > at), default=len(said))
        spellings = {written[at].lower(), capitalised(written[at])}
        elsewhere = [
            recording.chances_of(spellings, (term.start, term.end), quickly=True) for term in said[first:last]
        ]
        chances[at] = max([chance, *(_ELSEWHERE_COUNTS * max(each.values()) for each in elsewhere)])
        skipped += [at] if first >= last and (chance < _SKIPPED_BELOW or {at - 1, at + 1} & absent) else []
    confidence, worst = recording.transcript.confidence, min(chances.values(), default=1)
    least = _MISREAD_PLAINLY if confidence >= _SURE_OF_ITSELF else least
    # One slip drags its neighbours down, so in a garbled reading only the worst word is sure.
    return [
        at
        for at, chance in chances.items()
        if at in skipped or (chance < least and (chance == worst or confidence >= _SURE_OF_ITSELF))
    ]


def _lone_word(target: str, said: Sequence[Term], recording: Recording | None) -> Reading | None:
    ways = ways_to_say(target)
    tries = [term for term in said if term.text in ways or term.text not in phrasing.AROUND_AN_ANSWER]
    if not tries:
        return None
    last, earlier = tries[-1], [term.text for term in tries[:-1]]
    if _is_sounding_out([term.text for term in tries]) and last.text not in ways:
        return Reading((), (), is_finished=False, is_unclear=True)
    if not all(len(word) <= 3 or word in ways or _is_like(word, target) for word in earlier):
        return None
    if last.text in ways:
        return Reading((0,), ())
    if recording:
        odds = _odds(recording, ways, last)
        if odds >= _LONE_WORD_READ:
            return Reading((0,), ())
        if odds >= _LONE_WORD_MISREAD:
            return Reading((), (), is_unclear=True)
    return Reading((), (0,), said_instead=last.text) if _is_like(last.text, target) else None


def _odds(recording: Recording, ways: set[str], transcribed: Term) -> float:
    span = transcribed.start, transcribed.end
    written = recording.transcript.text[slice(*span)].lower()
    word, other = (
        sum(recording.chances_of({*spellings, *map(capitalised, spellings)}, span).values())
        for spellings in (ways, {written})
    )
    return word / (other or 1)


def _is_sounding_out(said: Sequence[str]) -> bool:
    """Nothing yet, or only lone letters and sounds such as "kuh"."""
    return all(len(set(sound)) == 1 or sound.endswith("uh") for sound in said)


def _is_like(word: str, target: str) -> bool:
    return difflib.SequenceMatcher(None, word, target).ratio() >= _ENOUGH


def _as_written(shown: Sequence[str]) -> list[str]:
    bare = [word.strip(".,!?;:\"'") or word for word in shown]
    return [
        capitalised(word) if at == 0 or word.split("'")[0] == "i" else word for at, word in enumerate(bare)
    ]
