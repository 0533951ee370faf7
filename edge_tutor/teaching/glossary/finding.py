"""Which word a child is asking about."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from edge_tutor.english.numbers import numbers_in
from edge_tutor.english.text import words
from edge_tutor.teaching.glossary.entries import is_common, terms_of
from edge_tutor.teaching.glossary.mishearing import likelier_word
from edge_tutor.teaching.glossary.offers import meaning_offered
from edge_tutor.teaching.glossary.surroundings import SIGN_NAMES, Surroundings, runs_in, with_signs_named

_MOST_WORDS = 40  # the end of a long turn
_LINES_JUST_SAID = 4

# Where the word stands, in each way of asking.
_PLACES = tuple(
    re.compile(rf"\b{pattern}")
    for pattern in (
        r"(?:means?|meant|meaning) (?:by|of|to|when (?:it|you) (?:says?|said)) (.+)",
        r"(?:what(?: does it| do you| it| is)? mean(?:s|ing)?|significa|qu[eé] es|quiere decir) (?!mean)(.+)",
        r"what(?:'?s| does| do| did| is)? (?!(?:do |did )?you mean)(.+?) (?:means?|stands? for)\b",
        r"(?:what|who)(?:'?s|'re| is| are| was| were) (.+)",
        r"what (.+?) (?:is|are)\b(?! (?:it|this|that|the|they|these|those|in|on|there)\b)",
        r"(?:does|is) (.+?) (?:mean|the same as|another word for)\b",
        r"(?:(?:don't|not|no|never) (?:know|understand|heard(?: of)?)|don't get|explain|define)"
        r" (?!what\b)(.+)",
    )
)
# A learner of English often puts the word first: "cork, what is?"
_WORD_FIRST = re.compile(
    r"(\w+(?: \w+)?) (?:what(?:'s| is| does)?(?: (?:it|this|that))?(?: means?)?|means? what|is what"
    r"|i (?:don't|do not|no) (?:know|understand)(?: (?:it|(?:this|that|the) (?:word|one)|what (?:it )?is))?)"
    r"(?: in english| please)?$"
)
_NEXT_QUESTION = re.compile(r" (?:and|also) (?=(?:also )?(?:what|who)\b)")
_MOST_EXPLAINED = 2
_TWO_WORDS = re.compile(r"\bdifference between (.+?) and (.+)")
_POINTS = re.compile(
    r"(?:(?:that|this|those|these|the) (?:(?:big|long|hard|last|funny|new|tricky) )?(?:words?|one|thing|bit)"
    r"|that|this|it|those|these|they)(?: (?:even|all|again|there|here|mean|for|say|word|you \w+(?: said)?))*"
)
_A_SIGN = re.compile(r"(?:(?:little|funny|weird) )?(?:sign|symbol|squiggle|mark|thing in middle)s?")
_DETERMINERS = frozenset(words("a an the that this those these"))
_BEFORE_THE_WORD = _DETERMINERS | frozenset(words("um uh er erm like word"))
_AFTER_THE_WORD = frozenset(
    words("i i'm we you it is are does do mean means what what's because cause and or but so in on from for")
    + words("like again even actually really exactly anyway please then though here there thing thingy um uh")
)
_ASKING = frozenset(
    words("mean means meaning word words understand explain question sorry wait um uh er erm")
)


class WordAsked(NamedTuple):
    phrase: str
    is_a_guess: bool = False  # it only sounds like what was heard
    is_all_they_asked: bool = True  # unlike "animal" in "what's the biggest animal?"
    offered: str = ""  # what they think that it means


def words_asked_about(said: str, around: Surroundings) -> list[WordAsked]:
    """Those that the child names and the glossary holds."""
    if offer := meaning_offered(said, around):
        return [WordAsked(offer.word, offered=offer.offered)]
    parts = _NEXT_QUESTION.split(_plain(said))
    found = [each for part in parts for each in _asked_in(part, around)]
    outright = [each for each in found if each.is_all_they_asked]
    return list(dict.fromkeys(outright or found[-1:]))[:_MOST_EXPLAINED]


def _asked_in(text: str, around: Surroundings) -> list[WordAsked]:
    if first := _WORD_FIRST.search(text):
        runs = (first[1], first[1].split()[-1])
        if word := next(
            (run for run in runs if _is_hard(run) and around.senses(run) and around.met(run)), ""
        ):
            return [WordAsked(word)]
    if (pair := _TWO_WORDS.search(text)) and not numbers_in(pair[0]):
        both = [_named(part.split(), around) for part in pair.groups()]
        return [each for each in both if each] if all(both) else []
    if place := next(_places(text), None):
        one, _, other = place.partition(" and ")
        is_a_list = (
            other and all(len(each.split()) <= 2 for each in (one, other)) and not around.senses(place)
        )
        found = (_named(each.split(), around) for each in ((one, other) if is_a_list else (place,)))
        return [each for each in found if each]
    terms = terms_of(around.subject)
    named = [run for run in runs_in(text.split()) if run not in _ASKING and around.senses(run)]
    named = [run for run in named if _is_hard(run) or (run in terms and around.met(run))]
    if not named or any(around.is_unknown(word) for word in text.split() if word not in _ASKING):
        loose = [word for word in text.split() if _is_hard(word) and word not in _ASKING]
        guess = _named(loose, around) if loose else None
        return [guess._replace(is_all_they_asked=False)] if guess else []
    best = max(named, key=lambda run: (bool(around.met(run)), _hardness(run, around)))
    return [WordAsked(best, is_all_they_asked=False)]


def only_points(said: str) -> bool:
    """As "what does that mean?" does, which names no word."""
    text = _plain(said)
    is_plain = all(is_common(word) or word in _ASKING for word in text.split())
    return bool(text) and is_plain and not any(_places(text))


def wants_a_value(said: str) -> bool:
    """ "What's the total?" asks for this total, and not for what a total is."""
    text = _plain(said)
    return bool(re.search(r"\b(what|who)('?s| is| are) the\b", text)) and not re.search(r"\bmean", text)


def number_asked_about(said: str) -> int | None:
    place = _trimmed(next(_places(_plain(said)), "").split())
    return numbers[0] if len(place) == 1 and (numbers := numbers_in(place[0])) else None


def hardest_just_said(around: Surroundings, avoiding: Collection[str] = ()) -> str | None:
    """An older line's word must be the harder by a little."""
    lines = dict.fromkeys((*around.tutor_said[:_LINES_JUST_SAID], *around.question[:1]))
    terms = terms_of(around.subject)
    scores = [
        (_hardness(run, around) - age / 2, run)
        for age, line in enumerate(lines)
        for run in runs_in(words(with_signs_named(line)))
        if (_is_hard(run) or run in terms) and around.senses(run) and set(run.split()).isdisjoint(avoiding)
    ]
    return max(scores, key=lambda scored: scored[0])[1] if scores else None


def _plain(said: str) -> str:
    return " ".join(words(with_signs_named(said))[-_MOST_WORDS:])


def _places(text: str) -> Iterator[str]:
    for pattern in _PLACES:
        if (found := pattern.search(text)) and not _POINTS.fullmatch(found[1]):
            yield found[1]


def _from_the_word(place: Sequence[str]) -> list[str]:
    start = next((at for at, word in enumerate(place) if word not in _BEFORE_THE_WORD), len(place) - 1)
    return [*place[start : start + 1], *(word for word in place[start + 1 :] if word not in _DETERMINERS)]


def _trimmed(place: Sequence[str]) -> list[str]:
    said = _from_the_word(place)
    return said[: next((at for at, word in enumerate(said) if at and word in _AFTER_THE_WORD), len(said))]


def _named(place: Sequence[str], around: Surroundings) -> WordAsked | None:
    untrimmed, said = _from_the_word(place), _trimmed(place)
    if _A_SIGN.fullmatch(" ".join(said)) or _A_SIGN.fullmatch(" ".join(untrimmed)):
        shown = " ".join(around.question)
        if sign := next((name for sign, name in SIGN_NAMES.items() if sign in shown), None):
            return WordAsked(f"{sign} sign")
    longer = (" ".join(untrimmed[:length]) for length in range(len(said) + 2, len(said), -1))
    phrase = next((each for each in longer if around.senses(each)), " ".join(said))  # "count on", "in all"
    if around.senses(phrase) and around.met(phrase):
        return WordAsked(_as_it_was_met(phrase, around))
    runs = [run for run in runs_in(said) if around.senses(run)]
    if runs and all(map(around.met, said)):  # "a sea otter", but not "a sea lion", which is no lion
        best = max(reversed(runs), key=lambda run: _hardness(run, around))
        return WordAsked(best, is_all_they_asked=not numbers_in(phrase))
    with_articles = " ".join(place[: place.index(said[-1]) + 1])
    if alike := likelier_word(dict.fromkeys((phrase, with_articles)), around):
        return WordAsked(alike.word, is_a_guess=not alike.sounds_the_same)
    if around.senses(phrase):
        return WordAsked(phrase)
    terms = [run for run in runs if around.is_a_term(run)]
    if terms and not any(_is_hard(word) for word in said if word not in terms[0].split()):  # "six times four"
        return WordAsked(terms[0], is_all_they_asked=False)
    return None


def _as_it_was_met(word: str, around: Surroundings) -> str:
    """Such as "square units" for "units", and "times" for "time"."""
    if word in around.own or not (met := around.met(word)):
        return word
    phrases = (run for run in runs_in(words(met.sentence)) if " " in run and word in run.split())
    as_a_term = met.form if met.form in terms_of(around.subject) else word
    # "Ones digit" is only another name for ones, and says nothing of a digit.
    holding_it = (run for run in phrases if any(word in each.word for each in around.senses(run)))
    return next(holding_it, as_a_term)


def _is_hard(phrase: str) -> bool:
    return " " in phrase or not (is_common(phrase) or numbers_in(phrase))


def _hardness(phrase: str, around: Surroundings) -> float:
    """Long words are rarer, and a word that a child can be shown a picture of is usually an easy one."""
    entry = around.likeliest(phrase)[0]
    if entry.is_a_name:
        return -10
    by_source = {"lesson": 6, "maths": 2, "reading": 1, "words": -1.5 if entry.picture else 0}[entry.source]
    return min(len(entry.word), 10) / 2 + by_source - 2.5 * all(map(is_common, phrase.split()))
