"""Picking one written word from a few: a tricky word, a word that is heard, or the only real one."""

import re
from collections.abc import Sequence

from edge_tutor.english.text import capitalised
from edge_tutor.screen.view import Board
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.reading.letter_tiles import named
from edge_tutor.teaching.makers.reading.phonics_scope import (
    a_word,
    known_words,
    most_like,
    phonics_maker,
    readable,
)
from edge_tutor.teaching.makers.reading.phonics_words import SILLY_WORDS, TRICKY_PHRASES
from edge_tutor.teaching.makers.reading.picking import shuffled
from edge_tutor.teaching.phonics import chunks_of
from edge_tutor.teaching.phonics_order import STAGES, tricky_words
from edge_tutor.teaching.pictures import PICTURES
from edge_tutor.teaching.question import Line, Question, Tip, as_words, hint_from, posed, showing, to_tap
from edge_tutor.teaching.reading import reading_question
from edge_tutor.teaching.sounding_out import each_part_anchored, sounded_out

_EVERY_LETTER = Tip("Look at every letter, right to the end.", "look at every letter, to the end")
_SOUND_EACH_OUT = hint_from("sound out each word in turn")
_EATEN = ("Gulp! The dragon likes it.", "Munch, munch! No hiccups.", "Crunch! The dragon licks its lips.")
_SILLY_TO_DRAW_FROM = 8
# A child may not know these, or the game's own lines say them.
_NOT_PLAINLY_REAL = ("sap", "cod", "vat", "yak", "theme", "fern", "perch", "haul", "at", "feed", "sound")


@maker(
    "tricky words",
    ("see and hear it, then find its twin", "hear it, and find it", "read it"),
    focuses=tuple(TRICKY_PHRASES),
    needs_phonics="more letters",
)
def tricky(draw: Draw) -> Question:
    known = [each for each in tricky_words(draw.phonics) if each in TRICKY_PHRASES]
    new = [each for each in STAGES[draw.phonics].tricky.split() if each in known]
    word = draw.dice.choice([each for each in draw.focus if each in known] or new)
    card = Board(words=as_words(word, "focus"))
    told = f"This word is: {word}, as in: {TRICKY_PHRASES[word]}."
    by_heart = Line("Some words we just learn by heart.", card)
    starts = f"It starts with {named(word[0])}, and ends with {named(word[-1])}."
    if draw.level == 3:
        question = reading_question(word, twin=False)
        return question.but(hints=(Tip(told),), worked=(by_heart, *question.worked))
    others = most_like(word, known, draw.level + 1)
    others += most_like(word, known_words(draw), draw.level + 1 - len(others))
    spoken = (
        f"{told} Tap its twin."
        if draw.level == 1
        else f"Tap the word: {word}, as in: {TRICKY_PHRASES[word]}."
    )
    question = _finding(draw, spoken, word, others, card if draw.level == 1 else Board())
    beside = card.but(choices=question.board.choices)
    return question.but(
        skill="words",
        nudge=_EVERY_LETTER,
        hints=(Tip(starts), _EVERY_LETTER),
        shows=showing("cover", Line(f"Look hard at it, and say it with me: {word}.", beside)),
        scaffold=(Line(f"Here it is: {word}. {starts}", beside), Line("Tap the word that looks the same.")),
        worked=(by_heart, Line(f"This is: {word}. {starts}"), Line(f"Say it with me: {word}.")),
    )


@phonics_maker(
    "word fishing",
    ("catch one of three words that look alike", "catch one of four"),
    rules="Let's go fishing! Words are swimming in the pond. I call one, and you catch it.",
)
def word_fishing(draw: Draw) -> Question:
    word = a_word(draw)
    others = most_like(word, known_words(draw), draw.level + 1)
    return _finding(draw, f"Catch the word: {word}.", word, others, Board(picture=PICTURES["fish"]))


@phonics_maker(
    "real or silly",
    ("one silly word beside the real one", "two silly words"),
    rules="This dragon eats only real words. Silly words give it hiccups! Read them all before you feed it.",
)
def real_or_silly(draw: Draw) -> Question:
    word = a_word(draw, lambda each: each not in _NOT_PLAINLY_REAL)
    latest = [each for listed in readable(draw, SILLY_WORDS) for each in listed][:_SILLY_TO_DRAW_FROM]
    silly = draw.dice.sample(latest, min(draw.level, len(latest)))
    spoken = "Which is a real word? Feed it to the dragon."
    question = _finding(draw, spoken, word, silly, Board(picture=PICTURES["dragon"]))
    parts = each_part_anchored(word, question.board)
    first = [choice.value for choice in question.board.choices].index(silly[0])
    pointing = question.board.but(pointed=f"choice:{first}")
    tasted = Line(f"Let's try this. {capitalised(silly[0])}. Hic! That means nothing.", pointing)
    hiccup = "Hic! That says {}. It is a silly word."
    return question.but(
        by_touch=False,
        secrets=frozenset([word]),
        solved=Line(draw.dice.choice(_EATEN), question.solved.board),
        hints=(
            Tip("Which word have you heard before?", "think which word you have heard before"),
            _EVERY_LETTER,
        ),
        mistakes={each: Tip(hiccup.format(each), cause="guessed the word") for each in silly},
        shows=showing("blend", tasted),
        scaffold=(Line("Let's sound out this word."), *parts, Line(spoken)),
        worked=(tasted, *sounded_out(word), Line("That is a word that I know!")),
    )


def _finding(draw: Draw, spoken: str, word: str, others: Sequence[str], board: Board) -> Question:
    shown = shuffled(draw.dice, [word, *others])
    board = board.but(choices=to_tap(shown))
    parts = [Line(line.text, board) for line in each_part_anchored(word, board)]
    listen = Line(f"Listen to the {'parts' if chunks_of(word) else 'sounds'} of {word}.", board)
    solved = Line("", Board(words=as_words(word, "right"), picture=PICTURES.get(word)))
    return posed("reading", spoken, word, board, solved, by_touch=True).but(
        nudge=_SOUND_EACH_OUT,
        hints=(_EVERY_LETTER, _SOUND_EACH_OUT),
        mistakes={each: _misread(each, word) for each in others},
        shows=showing("stretch", listen, *parts),
        scaffold=(listen, *each_part_anchored(word, board), Line(spoken)),
        worked=(Line("I sound out the words until I hear it.", board), *sounded_out(word)),
    )


def _where_they_differ(picked: str, word: str) -> str:
    if picked[0] != word[0]:
        return "start"
    if picked[-1] != word[-1]:
        return "end"
    if re.sub("[aeiou]", "", picked) == re.sub("[aeiou]", "", word):
        return "middle"
    return "start" if picked[:2] != word[:2] else "end"


def _misread(picked: str, word: str) -> Tip:
    if word == f"{picked}e":
        return Tip(
            f"That says {picked}. {capitalised(word)} needs a quiet letter E.", cause="ignored final e"
        )
    place = _where_they_differ(picked, word)
    cause = {"start": "first sound", "middle": "middle sound", "end": "last sound"}[place]
    return Tip(f"That says {picked}. Look closely at the {place} of each word.", cause=cause)
