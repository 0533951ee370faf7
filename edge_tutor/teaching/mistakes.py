"""The likely cause of a wrong answer, and the hint that is aimed at it."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from edge_tutor.english.text import words
from edge_tutor.teaching.question import Question, Tip, hint_from
from edge_tutor.teaching.sums import Sum
from edge_tutor.teaching.ways import sums_of

_FLIPPED = ({"b", "d"}, {"p", "q"}, {"b", "p"}, {"m", "w"}, {"n", "u"})
_TEAMS = re.compile("t?ch|sh|th|wh|ph|ng|ck|igh|a[iy]|e[ea]|o[aoiuwy]")
_QUIET_E = re.compile("(?<![aeiou])[aeiou][^aeiou](?P<e>e)s?$")
_ENDINGS = ("s", "es", "d", "ed", "ing", "er", "est", "ly")
_LOOK_AT_ALL = "look at every letter, to the end"
_CLOSE_WITHIN = 1


def hint_aimed_at(question: Question, given: str) -> Tip | None:
    if given in question.mistakes:
        return question.mistakes[given]
    if question.kind == "number" and given.isdecimal():
        return _place_value(given, question.answer) or _in_the_sum(int(given), sums_of(question))
    if question.skill == "reading" and question.sounds and len(words(given)) == 1:
        return _misreading(words(given)[0], "".join(words(question.answer)))
    if question.misread and question.sounds and len(words(given)) == 1:
        shown = question.answer.split()
        if given not in words(question.answer):  # or else it is all that they read well
            return _misreading(words(given)[0], "".join(words(shown[question.misread[0]])))
    return None


def cause_of(question: Question, given: str) -> str:
    if (hint := hint_aimed_at(question, given)) and hint.cause:
        return hint.cause
    if question.skill == "sentence":
        return "a word in the sentence"
    is_a_result = question.skill in ("counting", "adding", "taking away", "times") and given.isdecimal()
    return "close" if is_a_result and abs(int(given) - int(question.answer)) <= _CLOSE_WITHIN else "unclear"


def _place_value(given: str, answer: str) -> Tip | None:
    teen, ty = sorted((int(given), int(answer)))
    if 12 < teen < 20 and ty == 10 * (teen - 10):
        return hint_from("check how many tens there are", "mixed up teen and ty")
    if len(answer) == 2 and given == answer[::-1]:
        return hint_from("check which digit shows the tens", "swapped tens and ones")
    return None


def _in_the_sum(given: int, goals: Sequence[Sum]) -> Tip | None:
    """For a question that lists no mistakes of its own, such as a word problem."""
    if len(goals) != 1:
        return None
    left, right, off = goals[0].left, goals[0].right, given - goals[0].result
    short_by = right % 10 - left % 10
    if goals[0].sign == "+" and off == -10 and left % 10 + right % 10 >= 10 and max(left, right) > 10:
        return hint_from("see if the ones make a new ten", "forgot to carry")
    if goals[0].sign == "-" and left >= 20 and short_by > 0 and off == 2 * short_by:
        return hint_from("check if there are enough ones to take from", "took smaller from larger")
    if goals[0].sign == "-" and left >= 20 and short_by > 0 and off == 10:
        return hint_from("count the tens again, after the trade", "forgot the trade")
    if goals[0].sign == "x" and abs(off) in (left, right) and min(left, right) > 1:
        return hint_from("check how many groups you have counted", "a group off")
    return None


def _misreading(said: str, word: str) -> Tip:
    changes = [change for change in SequenceMatcher(None, word, said).get_opcodes() if change[0] != "equal"]
    swapped = [set(pair) for pair in zip(word, said, strict=False) if len(set(pair)) > 1]
    if len(word) == len(said) and swapped and all(pair in _FLIPPED for pair in swapped):
        return hint_from("check which way each letter faces", "flipped a letter")
    if len(changes) != 1:
        return hint_from(_LOOK_AT_ALL, "guessed the word")
    how, start, end, *_ = changes[0]
    if how == "delete" and (quiet := _QUIET_E.search(word)) and quiet.span("e") == (start, end):
        place = " at the end" if end == len(word) else ""
        return hint_from(f"spot the quiet letter E{place}", "missed the quiet e")
    if how != "insert" and any(team.start() <= start and end <= team.end() for team in _TEAMS.finditer(word)):
        return hint_from("find the letters that team up", "split a letter team")
    if how == "delete" and word[start:] in _ENDINGS and end == len(word):
        return hint_from("read right to the end of the word", "left out a sound")
    if how == "delete":
        return hint_from("give every letter its sound", "left out a sound")
    if how == "insert":
        return hint_from("say only the sounds that you see", "added a sound")
    if 2 * (end - start) > len(word):
        return hint_from(_LOOK_AT_ALL, "guessed the word")
    place = "first" if start == 0 else "last" if end == len(word) else "middle"
    return hint_from(f"look at the {place} letter", f"{place} sound")
