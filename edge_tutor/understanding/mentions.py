"""Finds every value in a child's words that is of the kind that the question asks for."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from string import ascii_lowercase

from edge_tutor.english.numbers import Number, number_name, numbers_among, numbers_in
from edge_tutor.english.phrasing import FILLERS, HEDGES, POINTS_AT_A_THING
from edge_tutor.english.pronunciation import homophones, ways_to_say
from edge_tutor.english.quantities import MOST_PARTS, Mention, fractions_among, spelt, terms, times_among
from edge_tutor.english.text import plural, words
from edge_tutor.teaching.pictures import picture_name
from edge_tutor.teaching.question import Question
from edge_tutor.understanding.candidates import LETTER_NAMES, largest_plausible, options

_SOUNDS_LIKE = {
    "won": "one", "to": "two", "too": "two", "tree": "three", "free": "three", "for": "four", "fore": "four",
    "fife": "five", "hive": "five", "sicks": "six", "sick": "six", "sex": "six", "ate": "eight",
    "nein": "nine", "tin": "ten", "elven": "eleven", "twelf": "twelve", "firteen": "thirteen",
    "firty": "thirty", "fourty": "forty", "ninty": "ninety",
}  # fmt: skip
_NO_THINGS = re.compile(
    r"\b(none|nothing|nought|naught|nil|no \w+ left|(arent|isnt|not) any( more)?|no more|all gone)\b"
)
_LEADS_UP = HEDGES | {",", "its", "is", "it", "thats", "answer", "answers", "the", "equals"}
_YES_OR_NO = {
    "yes": ("yeah", "yep", "yup", "uh huh", "mm hmm", "mhm", "true", "it is", "it does", "they do",
            "they are"),
    "no": ("nope", "nah", "uh uh", "nuh uh", "false", "know", "now", "it is not", "it isnt", "its not",
           "it doesnt", "it does not", "they dont", "they do not", "they arent", "they are not",
           "dont think so"),
}  # fmt: skip
_COMPARING = {
    "greater": ("bigger", "larger", "more", "higher"),
    "less": ("smaller", "fewer", "lower", "littler"),
    "fewer": ("less",),
    "equal": ("same", "equals"),
}
_LETTERS = {name: letter for letter, names in LETTER_NAMES.items() for name in names}
_LETTER_SOUND = re.compile(r"([fmnrsz])\1{2,}|([bdgjkpt])uh")
_ASKS_IF_RIGHT = ("is that right", "am i right", "is it right")
_PLACES = {"first": 0, "second": 1, "third": 2, "last": -1}


def mentions_in(said: Sequence[str], question: Question) -> list[Mention]:
    """In order, and none inside another."""
    match question.kind:
        case "number":
            found = _numbers(said, largest_plausible(question))
        case "fraction":
            parts = [number for number in numbers_among(said) if number.value <= MOST_PARTS]
            found = fractions_among(said) + _two_bare_numbers(said) + _as_mentions(parts)
        case "time":
            hours = [number for number in numbers_among(said) if 1 <= number.value <= 12]
            found = times_among(said) + [Mention(f"{n.value}:00", n.start, n.end) for n in hours]
        case "letter":
            found = _letters(said, question.answer)
        case _:
            found = _options(said, question)
    kept: list[Mention] = []
    for mention in sorted(found, key=lambda mention: (mention.start, -mention.end)):
        if not kept or mention.start >= kept[-1].end:
            kept.append(mention)
    return kept


def _as_mentions(numbers: Sequence[Number]) -> list[Mention]:
    return [Mention(str(number.value), number.start, number.end) for number in numbers]


def _two_bare_numbers(said: Sequence[str]) -> list[Mention]:
    """A recogniser often writes three fourths as "3-4" or "3.4"."""
    parts = [(at, part) for at, term in enumerate(said) for part in term.split(".") if part not in ("", ",")]
    values = [number.value for number in numbers_among([part for _, part in parts])]
    is_a_fraction = len(parts) == len(values) == 2 and 0 < values[0] < values[1] <= MOST_PARTS
    return [Mention(f"{values[0]}/{values[1]}", parts[0][0], parts[1][0] + 1)] if is_a_fraction else []


def _numbers(said: Sequence[str], largest: int) -> list[Mention]:
    said = _respelt(said)
    numbers, text = numbers_among([_unjoined(term, largest) for term in said]), " ".join(said)
    zeros = [
        Number(0, text[: found.start()].count(" "), text[: found.end()].count(" ") + 1)
        for found in _NO_THINGS.finditer(text)
    ]
    in_digits = _digit_by_digit(said, numbers, largest)
    alone = [number for number in numbers if not any(n.start <= number.start < n.end for n in in_digits)]
    return _as_mentions([*alone, *zeros, *in_digits, *_across_a_pause(said, alone)])


def _across_a_pause(said: Sequence[str], numbers: Sequence[Number]) -> Iterator[Number]:
    """As in "twenty... five" and "a hundred, um, and five"."""
    for first, second in pairwise(numbers):
        between = set(said[first.end : second.start]) - FILLERS - {","}
        is_tens = first.value % 100 >= 20 and first.value % 10 == 0 and second.value < 10 and not between
        is_hundreds = first.value % 100 == 0 and second.value < min(first.value, 100) and between == {"and"}
        if second.value and (is_tens or is_hundreds) and said[: first.start][-1:] != ["not"]:
            yield Number(first.value + second.value, first.start, second.end)


def _unjoined(term: str, largest: int) -> str:
    """A recogniser writes "six, six, six" as 666, and a quick count as 567. Each means its last number."""
    if not term.isdecimal() or not 2 < len(term) < 40 or int(term) <= largest:
        return term
    first = int(term[0])
    counts = accumulate(str(number) for number in range(first, first + len(term)))
    ends = {count: str(first + at) for at, count in enumerate(counts)} | {term[0] * len(term): term[0]}
    return ends.get(term, term)


def _respelt(said: Sequence[str]) -> list[str]:
    """A sound-alike is a number where it stands alone, or carries on a count or a number."""
    respelt = list(said)
    rest = {term for term in said if term not in _LEADS_UP}
    for at, term in enumerate(said):
        if name := _SOUNDS_LIKE.get(term):
            earlier = [word for word in respelt[max(at - 2, 0) : at] if word != ","][-1:]
            previous = [number.value for number in numbers_among(earlier)]
            ends_clause = said[at + 1 : at + 2] in ([], [","], [term])
            counts_on = previous == [numbers_in(name)[0] - 1]
            ends_number = ends_clause and earlier == [said[at - 1]] and previous and previous[0] >= 20
            if counts_on or ends_number or (ends_clause and rest == {term}):
                respelt[at] = name
    return respelt


def _digit_by_digit(said: Sequence[str], numbers: Sequence[Number], largest: int) -> list[Number]:
    """ "Six oh eight" and "three sixty five", where such a number is plausible and this is no count."""
    ohs = [Number(0, at, at + 1) for at, term in enumerate(said) if term in ("oh", "o")]
    runs: list[list[Number]] = []
    for number in sorted([*numbers, *ohs], key=lambda number: number.start):
        between = said[runs[-1][-1].end : number.start] if runs else ["start"]
        if not between or (between == [","] and max(number.value, runs[-1][-1].value) < 10):
            runs[-1].append(number)
        elif number not in ohs:
            runs.append([number])
    joined = []
    for run in runs:
        values = [number.value for number in run]
        digits, steps = "".join(map(str, values)), {b - a for a, b in pairwise(values)}
        is_a_count = len(steps) <= 1 and (steps <= {0, 1, -1} or len(values) > 2)
        is_a_hedge = run[-1] in ohs or (len(values) == 2 and said[run[0].end : run[1].start] == [","])
        if (is_a_count and values[1:] not in ([0], [0, 0])) or not 0 < values[0] < 10 or len(digits) > 3:
            continue
        if POINTS_AT_A_THING.search(" ".join(said[: run[0].start][-1:])) and said[run[0].start] == "one":
            continue
        is_spelt_out = int(digits) in (number.value for number in numbers)  # "fifty, five oh"
        is_plausible = len(digits) == len(str(largest - 1)) and int(digits) <= largest
        if is_spelt_out or (is_plausible and not is_a_hedge):
            joined.append(Number(int(digits), run[0].start, run[-1].end))
    return joined


def _letters(said: Sequence[str], answer: str) -> list[Mention]:
    """A name that is also a word, such as "see" or "a", is a letter only where nothing follows on."""
    found = []
    for at, term in enumerate(said):
        following = said[at + 1] if at + 1 < len(said) else ","
        ends_turn = set(said[at + 1 : at + 6]) <= HEDGES | {",", term} and (term != "i" or following == ",")
        is_explained = following in ("for", "as", "or", "no", "not", "because")
        stands_alone = ends_turn or is_explained or (following == "," and term != "i")
        if term == "double" and following in ("u", "you"):
            found.append(Mention("w", at, at + 2))
        elif len(term) == 1 and term in ascii_lowercase and (stands_alone or term not in "ai"):
            example = re.match(rf"(for|as in|like)( an?)? {term}\w+", " ".join(said[at + 1 : at + 5]))
            found.append(Mention(term, at, at + 1 + (len(example[0].split()) if example else 0)))
        elif term in _LETTERS and stands_alone and set(said[:at]) - {term} <= _LEADS_UP | {"letter"}:
            found.append(Mention(_LETTERS[term], at, at + 1))
        elif sound := _LETTER_SOUND.fullmatch(term):
            letter = sound[1] or sound[2]
            found.append(Mention("c" if (letter, answer) == ("k", "c") else letter, at, at + 1))  # one sound
    return found


def _options(said: Sequence[str], question: Question) -> list[Mention]:
    offered, asked = options(question), set(words(question.spoken))
    ways: dict[str, str] = {}
    for option in offered:  # what is only like an option must not displace another option's own name
        name = _plain(option)
        near = set() if " " in name else ways_to_say(name) | homophones(name)
        forms = {plural(name), picture_name(name) or name, *_COMPARING.get(name, ())}
        ways |= dict.fromkeys({*near, *forms} - asked - HEDGES, option)
        ways |= dict.fromkeys(_YES_OR_NO.get(option, ()), option)
        if len(amounts := numbers_in(option)) == 1 and not question.board.choices:
            ways[number_name(amounts[0])] = option  # "five" will do for "5 cents"
    shown = offered[: len(question.board.choices)]
    ways |= {f"{place} one": shown[at] for place, at in _PLACES.items() if shown and at < len(shown)}
    ways |= {_plain(option): option for option in offered}
    names = list(map(spelt, said))
    longest = max(way.count(" ") for way in ways) + 1
    found = [
        Mention(ways[phrase], start, end)
        for start in range(len(said))
        for end in range(start + 1, min(start + longest, len(said)) + 1)
        if (phrase := " ".join(names[start:end])) in ways
    ]
    found = [m for m in found if " ".join(said[max(m.start - 2, 0) : m.end]) not in _ASKS_IF_RIGHT] or found
    return _plain_yes_or_no(found, said) if question.answer in _YES_OR_NO else found


def _plain_yes_or_no(found: list[Mention], said: Sequence[str]) -> list[Mention]:
    """Only alone is "know" or "now" a misheard "no", and "no" outranks the "it is" that explains it."""
    found = [m for m in found if said[m.start] not in ("know", "now") or set(said) <= {"know", "now", ","}]
    found = [m for m in found if said[m.end : m.end + 1] not in (["idea"], ["clue"], ["one"], ["more"])]
    one_word = [m for m in found if m.end - m.start == 1]
    return one_word or [m for m in found if set(said[m.end :]) <= HEDGES | {","}]


def _plain(option: str) -> str:
    """As it is said, without an article."""
    return re.sub(r"^(an?|the) ", "", " ".join(spelt(term.text) for term in terms(option)))
