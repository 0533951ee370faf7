"""Works out the board and each rung of help for a word or a sentence to read aloud."""

from collections.abc import Sequence
from dataclasses import replace

from edge_tutor.english import capitalised, words
from edge_tutor.log.view import Board, Choice, Mark, Tile, Word
from edge_tutor.teaching.near_misses import among_near_misses, look_alikes
from edge_tutor.teaching.phonics import Sound, sounds_of
from edge_tutor.teaching.pictures import PICTURES
from edge_tutor.teaching.question import Hint, Line, Question, as_words

# No help can be worded without these, and they give no sentence away.
_GLUE = frozenset(
    words("a an and are at can do go i in is it not now of on one that the then this to up we with you your")
)


def reading_question(
    text: str, picture: str | None = None, misread: Sequence[int] = (), *, twin: bool = True
) -> Question:
    """Help is aimed at the first misread word."""
    shown = text.split()
    alone = len(shown) == 1
    focus = misread[0] if misread else max(range(len(shown)), key=lambda index: _is_worth_help(shown[index]))
    word = " ".join(words(shown[focus]))
    board = Board(words=as_words(text) if alone or not misread else _marked(shown, misread))
    picture = picture or (word if alone and word in PICTURES else None)
    solved = Board(words=as_words(text, "right"), picture=PICTURES[picture] if picture else None)
    question = Question(
        kind="read",
        skill="reading" if alone else "sentence",
        written=text,
        spoken="What does this word say?" if alone or misread else "Read this out loud.",
        answer=text,
        misread=() if alone else tuple(misread),
        board=board.but(choices=_picture_choices(word) if alone else ()),
        solved=Line("" if alone else text, solved),
        secrets=frozenset(words(text)) if alone else frozenset(words(text)) - _GLUE,
        worked=(Line(f"It says: {text}{'' if text.endswith(tuple('.!?')) else '.'}", solved),),
    )
    focused = question.board if alone or misread else board.but(words=_marked(shown, [focus], "plain"))
    if sounds := sounds_of(word, avoiding=words(text)):
        question = _sounding_out(question, focused, sounds)
    else:
        question = _telling(question, focused, word)
    if twin and alone and (near := [other for other in look_alikes(word) if sounds_of(other)]):
        question = replace(question, twin=reading_question(near[0], twin=False))
    return question


def _is_worth_help(shown: str) -> tuple[bool, int]:
    word = " ".join(words(shown))
    return word not in _GLUE, len(word)


def _marked(shown: Sequence[str], misread: Sequence[int], others: Mark = "read") -> tuple[Word, ...]:
    marks: dict[int, Mark] = dict.fromkeys(misread, "plain")
    marks[misread[0]] = "focus"
    return tuple(Word(text=text, mark=marks.get(at, others)) for at, text in enumerate(shown))


def _picture_choices(word: str) -> tuple[Choice, ...]:
    """Things with similar names, so that tapping the right one takes reading."""
    names = among_near_misses(word) if word in PICTURES else []
    return tuple(Choice(value=name, picture=PICTURES[name]) for name in names)


def _sounding_out(question: Question, board: Board, sounds: Sequence[Sound]) -> Question:
    tiles = tuple(Tile(letters=sound.letters, picture=PICTURES[sound.anchor]) for sound in sounds)
    bare = tuple(tile.but(picture=None) for tile in tiles)
    leads = ["First", *["Then"] * (len(sounds) - 2), "Last"]
    each_sound = tuple(
        Line(
            f"{lead}, the {'end' if sound.at_end else 'start'} of {sound.anchor}.",
            board.but(tiles=tiles[: at + 1] + bare[at + 1 :], pointed=f"tile:{at}"),
        )
        for at, (lead, sound) in enumerate(zip(leads, sounds, strict=True))
    )
    return replace(
        question,
        secrets=question.secrets - {sound.anchor for sound in sounds},  # no sound may be left out
        hints=(
            Hint("Say each sound, then push them together.", "say each sound, then blend them"),
            Hint("Look at all the letters, right to the end.", "look at every letter, to the end"),
        ),
        sounds=Line(f"It starts like {sounds[0].anchor}.", each_sound[0].board),
        scaffold=(
            *each_sound,
            Line("Say those sounds fast.", board.but(tiles=tiles)),
            Line(question.spoken),
        ),
    )


def _telling(question: Question, board: Board, word: str) -> Question:
    """There is nothing to work out in a word that is not said as it is spelt."""
    told = f"This is a word to just remember. It says: {word}."
    return replace(
        question,
        secrets=question.secrets - set(words(word)),
        hints=(Hint(told),),
        scaffold=(Line(f"Say it with me. {capitalised(word)}.", board), Line(question.spoken)),
    )
