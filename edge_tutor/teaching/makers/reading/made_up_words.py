"""Reading a word that nobody can know by sight, and so has to be sounded out."""

import re
from functools import cache

from edge_tutor.english.text import capitalised
from edge_tutor.teaching.makers.maker import Draw
from edge_tutor.teaching.makers.reading.letter_tiles import usual_sound
from edge_tutor.teaching.makers.reading.phonics_scope import (
    ALL_SPELLINGS,
    phonics_maker,
    practising,
    readable,
)
from edge_tutor.teaching.makers.reading.phonics_words import SILLY_WORDS
from edge_tutor.teaching.makers.reading.word_reading import with_a_start_at_blending
from edge_tutor.teaching.question import Line, Question
from edge_tutor.teaching.reading import made_up_question
from edge_tutor.teaching.sounding_out import tiles_of
from edge_tutor.teaching.spellings import SILENT

# A child could fairly read these in another way, or has to guess a weak vowel.
_NOT_ONE_WAY = re.compile(r"oo|ow|ea|ie|ew|ue|u[^aeiou]e$|[aeiou].+(le|it)$")
# Where its neighbours decide what a spelling says.
_BY_ITS_PLACE = {
    r"a(?=[^aeiour]e$)": "ai", r"i(?=[^aeiour]e$)": "igh", r"o(?=[^aeiour]e$)": "oa", "e$": SILENT,
    "n(?=k)": "ng", "(?<=[bdglmn])s$": "z", "(?<=[kp])ed$": "t", "(?<=[bgm])ed$": "d", "y$": "ee",
}  # fmt: skip
_A_SPELLING = "|".join(
    [r"(?P<twin>[^aeiou])(?P=twin)", *sorted(filter(usual_sound, ALL_SPELLINGS), key=len)[::-1]]
)

MADE_UP_WORDS = {
    stage: tuple(word for word in listed if not _NOT_ONE_WAY.search(word))
    for stage, listed in SILLY_WORDS.items()
}


@phonics_maker("read a made-up word", ("with its tiles on show", "without tiles"))
def read_a_made_up_word(draw: Draw) -> Question:
    word = draw.dice.choice(practising(draw, readable(draw, MADE_UP_WORDS)))
    says, spoken = sounds_by_the_rules(word), "Read this alien's made-up name."
    question = with_a_start_at_blending(made_up_question(word, says, spoken, beside="alien"))
    if draw.level == 1:
        question = question.but(
            spoken=f"{spoken} Say each sound, then push them together.",
            board=question.board.but(tiles=tiles_of(word, says)),
        )
    return question.but(solved=Line(f"Hello, {capitalised(word)}!", question.solved.board))


@cache
def sounds_by_the_rules(word: str) -> tuple[str, ...]:
    """For the words listed here, each of which can be read in only one way."""
    spelling = re.compile("|".join([*(f"({place})" for place in _BY_ITS_PLACE), _A_SPELLING]))
    by_place = dict(enumerate(_BY_ITS_PLACE.values(), 1))
    found = (by_place.get(each.lastindex or 0, usual_sound(each[0])) for each in spelling.finditer(word))
    return tuple(filter(None, found))
