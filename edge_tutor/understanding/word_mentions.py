"""Finds where a child names one of a question's answers in the lesson's own words, however they are spelt."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from edge_tutor.english.numbers import number_name, numbers_among, numbers_in, ordinal_name, ordinals_among
from edge_tutor.english.phrasing import AROUND_AN_ANSWER, GIVES_A_REASON, HEDGES
from edge_tutor.english.pronunciation import homophones, ways_to_say
from edge_tutor.english.quantities import Mention
from edge_tutor.english.spelling_variants import is_spelt_by_sound
from edge_tutor.english.symbols import answer_words
from edge_tutor.teaching.answers import kind_of
from edge_tutor.teaching.grading import other_answers
from edge_tutor.teaching.question import Question
from edge_tutor.teaching.skills import LITERACY
from edge_tutor.understanding.answer_mention import AnswerMention
from edge_tutor.understanding.candidates import options
from edge_tutor.understanding.list_answers import in_another_order
from edge_tutor.understanding.measures import option_amounts
from edge_tutor.understanding.phrase_matching import (
    key_of,
    names_among,
    other_numbers,
    phrases_among,
)

_YES_OR_NO = {
    "yes": ("yeah", "yep", "yup", "uh huh", "mm hmm", "mhm", "true", "it is", "it does", "they do",
            "they are", "si", "of course"),
    "no": ("nope", "nah", "uh uh", "nuh uh", "false", "know", "now", "it is not", "it isnt", "its not",
           "it doesnt", "it does not", "they dont", "they do not", "they arent", "they are not",
           "dont think so", "not true", "its not true", "not really", "of course not"),
}  # fmt: skip
_ALSO_CALLED = {
    "greater": ("bigger", "larger", "more", "higher"),
    "less": ("smaller", "fewer", "lower", "littler"),
    "fewer": ("less",),
    "equal": ("same", "equals"),
    "same": ("equal", "equals"),
    "true": ("yes", "yeah"),
    "false": ("no", "nope", "not true"),
}
_PARTS_AS_WORDS = (("^mis", "miss"), ("^dis", "diss"), ("ful$", "full"))  # "miss count" is miscount
_ASKS_IF_RIGHT = ("is that right", "am i right", "is it right")
_ABOUT_WORDS = re.compile(
    r"\b(words?|plurals?|singular|spell\w*|spelt|rhym\w+|letters?|syllables?|blend|tense|endings?|prefix"
    r"|suffix|call|called|(more than|just|only) one|take the s|add (an )?s|(have|is|see) one( what)?$)\b"
    r"|^one \w+ (but |and )?(two|three|many)\b"
)
_SHORTEST_CLIPPED = 4  # letters
_MONTHS = "january february march april may june july august september october november december"


def is_about_words(question: Question) -> bool:
    """Then the very word matters: its plural or its synonym is another answer."""
    return bool(_ABOUT_WORDS.search(" ".join(answer_words(question.spoken))))


def word_mentions(said: Sequence[str], question: Question) -> list[AnswerMention]:
    """The lesson's own wording comes first, so that it wins where two cover the same terms."""
    offered, names = options(question), names_among(said)
    found = list(phrases_among(names, _ways(offered, question)))
    found = [m for m in found if " ".join(said[max(m.start - 2, 0) : m.end]) not in _ASKS_IF_RIGHT] or found
    if question.answer in _YES_OR_NO:
        return _plain_yes_or_no(found, said)
    starts = {mention.start for mention in found}
    found = [m for m in found if m.value != "not" or m.end not in starts]  # where "not" is a choice too
    # The "be" of "it must be a frog" is no bee.
    found = [m for m in found if not _is_only_a_small_word(m, said)]
    found += in_another_order(names, offered, question)
    found = [m for m in found if not _runs_on(m, said)]
    found = [m._replace(value="") if _is_left_unblended(m, said) else m for m in found]
    found += option_amounts(said, offered, question) + _bare_numbers(said, offered, question)
    return found + _near_spellings(names, offered, question)


def accepted_mentions(said: Sequence[str], question: Question) -> list[AnswerMention]:
    """What a lesson accepts in words, where its answer is of some other kind."""
    ways = {key_of(each): each for each in other_answers(question) if kind_of(each) == "word"}
    return list(phrases_among(names_among(said), ways))


def _ways(offered: Sequence[str], question: Question) -> dict[str, str]:
    """Each option by every key that names it. What is only like an option never displaces another's name."""
    asked, ways = set(answer_words(question.spoken)), dict[str, str]()
    for option in offered:
        name = re.sub(r"^(an?|the) ", "", " ".join(answer_words(option)))
        near = set() if " " in name else ways_to_say(name) | homophones(name)
        forms = {*near, *_ALSO_CALLED.get(name, ()), *(other_numbers(name) - _wrong_numbers(name, question))}
        ways |= {key_of(form): option for form in forms - asked - (HEDGES - {"yes", "yeah", "no", "nope"})}
        ways |= {key_of(form): option for form in (*_YES_OR_NO.get(option, ()), *_dates(name))}
        ways |= {re.sub(part, word, name): option for part, word in _PARTS_AS_WORDS if re.search(part, name)}
        is_in_initials = len(option) == 2 * len(option.split()) - 1  # the "a" of "u s a" is no article
        ways[(option if is_in_initials else name).replace(" ", "")] = option
    sharing = Counter(map(key_of, offered))  # "a apple" and "an apple" need their articles
    return ways | {key_of(each) if sharing[key_of(each)] == 1 else key_of(each, ()): each for each in offered}


def _dates(name: str) -> list[str]:
    """Each way to say a date such as "july fourth"."""
    said = name.split()
    months = [word for word in said if word in _MONTHS.split()]
    days = ordinals_among(said) or numbers_among(said)
    if len(months) != 1 or len(days) != 1 or len(said) - said.count("of") != 1 + days[0].end - days[0].start:
        return []
    forms = (number_name(days[0].value), ordinal_name(days[0].value))
    return [way.format(day, months[0]) for day in forms for way in ("{1} {0}", "{0} {1}", "{0} of {1}")]


def _wrong_numbers(name: str, question: Question) -> set[str]:
    """A plural will do for a singular, but not "men" for man, nor any where the word is what is asked for."""
    if question.board.choices:
        return set()
    forms = other_numbers(name)
    return forms if is_about_words(question) else {form for form in forms if "s" not in (form[-1], name[-1])}


def _near_spellings(
    names: Sequence[Mention], offered: Sequence[str], question: Question
) -> list[AnswerMention]:
    single = {option: key for option in offered if (key := key_of(option)) in answer_words(option)}
    wrong = _wrong_numbers(question.answer.rpartition(" ")[2], question)
    by_sound = {} if is_about_words(question) or question.recipe else single
    found = [AnswerMention(word, start, end, "plural") for word, start, end in names if word in wrong]
    found = [mention for mention in found if mention.value not in answer_words(question.spoken)]
    for word, start, end in names:
        clipped = [each for each in offered if len(word) > _SHORTEST_CLIPPED and each.endswith(word)]
        if len(clipped) == len(names) == 1 and question.board.choices and question.skill not in LITERACY:
            found.append(AnswerMention(clipped[0], start, end))  # a four-year-old's "nanas"
        found += [
            AnswerMention(each, start, end) for each, key in by_sound.items() if is_spelt_by_sound(word, key)
        ]
    return found


def _runs_on(mention: AnswerMention, said: Sequence[str]) -> bool:
    """ "Two, four, six, eight" is not the answer "2, 4, 6"."""
    around = [term for term in said[max(mention.start - 2, 0) : mention.start] if term != ","][-1:]
    around += [term for term in said[mention.end : mention.end + 2] if term not in (",", "and")][:1]
    return len(numbers_in(mention.value)) > 1 and bool(numbers_among(around))


def _is_only_a_small_word(mention: AnswerMention, said: Sequence[str]) -> bool:
    word = " ".join(said[mention.start : mention.end])
    is_a_homophone = word in AROUND_AN_ANSWER - HEDGES and word != mention.value
    leads_on = not set(said[mention.end :]) <= HEDGES | {",", word}
    return is_a_homophone and leads_on and mention.value in homophones(word)


def _is_left_unblended(mention: AnswerMention, said: Sequence[str]) -> bool:
    """Its sounds alone spell a word, but not if they lead on to something else: "r, i, ch, reach"."""
    parts = [term for term in said[mention.start : mention.end] if term != ","]
    is_in_sounds = len(parts) > 1 and "".join(parts) == mention.value and min(map(len, parts)) <= 2
    rest = takewhile(lambda term: term not in GIVES_A_REASON, said[mention.end :])
    return is_in_sounds and not set(rest) <= AROUND_AN_ANSWER | {",", "spells", mention.value}


def _bare_numbers(said: Sequence[str], offered: Sequence[str], question: Question) -> list[AnswerMention]:
    """ "Five" will do for "5 apples", but "five pears" will not. "Number three" will do for "third"."""
    found = []
    for number in numbers_among(said):
        named = [
            each for each in offered if numbers_in(each) == [number.value] and not question.board.choices
        ]
        if said[number.start - 1 : number.start] in (["number"], ["place"]):
            named += [each for each in offered if each == ordinal_name(number.value)]
        if len(named) == 1 and set(said[number.end : number.end + 1]) <= AROUND_AN_ANSWER | {",", "oclock"}:
            found.append(AnswerMention(named[0], number.start, number.end))
    return found


def _plain_yes_or_no(found: list[AnswerMention], said: Sequence[str]) -> list[AnswerMention]:
    """Only alone is "know" or "now" a misheard "no", and "no" outranks the "it is" that explains it."""
    found = [m for m in found if said[m.start] not in ("know", "now") or set(said) <= {"know", "now", ","}]
    found = [m for m in found if said[m.end : m.end + 1] not in (["idea"], ["clue"], ["one"], ["more"])]
    is_an_exclamation = list(said[:2]) == ["oh", "no"] and not set(said[2:]) <= AROUND_AN_ANSWER | {","}
    found = [m for m in found if not (is_an_exclamation and m.start == 1)]  # "oh no, I got it wrong"
    one_word = [m for m in found if m.end - m.start == 1 and said[m.start - 1 : m.start] != ["not"]]
    return one_word or [m for m in found if set(said[m.end :]) <= HEDGES | {","}]
