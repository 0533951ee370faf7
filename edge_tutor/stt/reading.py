"""Judges each word of a sentence that is read aloud. A word in doubt counts as read."""

from collections.abc import Sequence
from dataclasses import replace

from edge_tutor.english.phrasing import MEANS_SOMETHING, is_a_sound
from edge_tutor.english.pronunciation import ways_to_say
from edge_tutor.english.quantities import Term
from edge_tutor.english.text import words
from edge_tutor.stt.alignment import as_read, found_in
from edge_tutor.stt.interface import Scorer, Scores, ShownText, ShownWord
from edge_tutor.stt.letter_sounds import sound_in
from edge_tutor.stt.reading_result import Reading
from edge_tutor.stt.word_among_talk import is_like, tries_at
from edge_tutor.teaching.question import Question

_ENOUGH = 0.5  # share of words, or of letters, that makes it a try at reading


def reading_in(text: str, question: Question, score: Scorer | None = None) -> Reading | None:
    """None if the child was not reading. Typed words have no sound to score."""
    if question.asks_for_a_sound:
        return sound_in(text, question, score)
    shown, said = question.answer.split(), as_read(text)
    part = [at for at in _part_attempted(shown, question.misread, said) if as_read(shown[at])]  # not a dash
    if not part:
        return None
    tried = [shown[at] for at in part]
    if len(as_read(" ".join(tried))) == 1:
        reading = _lone_word(tried[0], text, score, question.says)
    else:
        reading = _sentence(tried, said, score)
        if not reading and question.misread and len(as_read(tried[0])) == 1:
            # Talk after the word shared some of the sentence's words.
            part, reading = part[:1], _lone_word(tried[0], text, None)
            reading = reading if reading and reading.end else None
    if not reading or reading.is_unclear:
        return reading
    misread = tuple(part[at] for at in reading.misread)
    if question.misread:  # what was read well the first time is not held against the second
        misread = tuple(at for at in question.misread if at in misread or at not in part)
    read = tuple(at for at in range(len(shown)) if at not in misread)
    is_of_the_first = reading.misread and misread[:1] == (part[reading.misread[0]],)
    return replace(reading, read=read, misread=misread, slip=reading.slip if is_of_the_first else None)


def _part_attempted(shown: Sequence[str], misread: Sequence[int], said: Sequence[Term]) -> range:
    """After a correction a child may say just that word, read on from it, or start again."""
    if not misread:
        return range(len(shown))
    found = found_in(shown, said)
    if sum(at < misread[0] for at in found) > _ENOUGH * misread[0] and len(said) > 1:
        return range(len(shown))
    return range(misread[0], max([misread[0], *found]) + 1 if len(said) > 1 else misread[0] + 1)


def _sentence(shown: Sequence[str], said: Sequence[Term], score: Scorer | None) -> Reading | None:
    found = found_in(shown, said)
    doubted = [at for at in range(len(shown)) if at not in found]
    unreached = [at for at in doubted if at > max(found, default=len(shown))]
    repeats = {said[place].text for place in found.values()}
    after_the_last = said[max(found.values(), default=-1) + 1 :]
    left_over = [term.text for term in after_the_last if term.text not in repeats]
    # A recogniser runs words together, so it is letters that tell whether the rest was tried.
    has_more_to_say = len("".join(left_over)) < _ENOUGH * sum(len(shown[at]) for at in unreached)
    is_sounding_out = _is_sounding_out(left_over)
    is_under_way = bool(unreached) and (is_sounding_out or (has_more_to_say and len(unreached) > 1))
    is_a_start = is_under_way and min(found) == 0 and len(found) >= _ENOUGH * len(said)
    is_reading = len(found) >= _ENOUGH * len(shown) or is_a_start
    if doubted and len({term.text for term in said} - repeats) > len(shown) + 1:  # talk that shares its words
        return None
    scores = score(ShownText(shown)) if score else Scores("none", misread=doubted)
    if not (is_reading or scores.evidence == "clear"):
        return None
    misread = list(scores.misread)
    if is_under_way:  # a likely word scores well even if it was never said
        misread = sorted({*misread, *unreached[0 if is_sounding_out else len(left_over) :]})
    is_finished = not (is_under_way and len(shown) - 1 in misread)
    end = said[found[len(shown) - 1]].end if len(shown) - 1 in found and not misread else None
    slip = scores.slips.get(misread[0]) if misread else None
    return Reading(misread=tuple(misread), is_finished=is_finished, end=end, slip=slip)


def _lone_word(shown: str, text: str, score: Scorer | None, says: Sequence[str] = ()) -> Reading | None:
    ways = ways_to_say(target := as_read(shown)[0].text)
    if concluded := _blended_at_last(ways, as_read(text)):
        return Reading(end=concluded.end)
    tries = tries_at(target, ways, as_read(text), text)
    if score and len(said := as_read(text)) == 1 and said[0].text not in MEANS_SOMETHING:
        tries = said  # "not" may be "nut" misheard
    if not tries:
        return None
    if tries[-1].text not in ways or not all(len(term.text) <= 3 for term in tries[:-1]):
        alone = (term for term in as_read(text) if term.text in ways and _stands_alone(term, text))
        if found := next(alone, None):  # "puh ih guh. pig! oink oink"
            return Reading(end=found.end)
    last, earlier = tries[-1], [term.text for term in tries[:-1]]
    if _is_sounding_out([term.text for term in tries]) and last.text not in ways:
        return Reading(is_finished=False, is_unclear=True)
    if not all(len(word) <= 3 or word in ways or is_like(word, target) for word in earlier):
        return None
    as_written = Scores("clear", misread=[] if last.text in ways else [0])
    scores = score(ShownWord(shown, (last.start, last.end), says)) if score else as_written
    if scores.evidence != "clear":
        return Reading(is_unclear=True) if last.text not in MEANS_SOMETHING else None
    if not scores.misread:
        return Reading(end=last.end)
    slip = scores.slips.get(0)
    is_a_try = is_like(last.text, target) or (slip and last.text not in MEANS_SOMETHING)
    instead = "" if last.text in ways else last.text
    return Reading(misread=(0,), said_instead=instead, slip=slip) if is_a_try else None


def _blended_at_last(ways: set[str], said: Sequence[Term]) -> Term | None:
    """Whatever came first, as in "that's like badge, so eh, juh, edge"."""
    lead = [term.text for term in said[-3:-1]]
    is_led_up_to = lead[-1:] == ["so"] or (len(lead) == 2 and is_a_sound(lead[1]))
    return said[-1] if is_led_up_to and said[-1].text in ways else None


def _stands_alone(term: Term, text: str) -> bool:
    """As a sentence of its own, after another."""
    before, after = text[: term.start].rstrip(), text[term.end :].strip()
    return before.endswith((".", "!")) and after[:1] in ("", ".", "!") and "no" not in words(after)[:2]


def _is_sounding_out(said: Sequence[str]) -> bool:
    """Nothing yet, or only lone letters and sounds such as "kuh"."""
    return all(len(sound) == 1 or is_a_sound(sound) for sound in said)
