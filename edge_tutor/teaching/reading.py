"""Works out the board and each rung of help for a word or a sentence to read aloud."""

from collections.abc import Sequence

from edge_tutor.english.text import capitalised, words
from edge_tutor.screen.view import Board, Choice, Mark, Word
from edge_tutor.teaching.decoding import BY_HEART, stage_of
from edge_tutor.teaching.lesson_values import MAX_WORDS_TO_READ
from edge_tutor.teaching.near_misses import among_near_misses, look_alikes
from edge_tutor.teaching.phonics import WordSound, chunks_of, is_short_and_regular, sounds_of
from edge_tutor.teaching.pictures import PICTURES
from edge_tutor.teaching.question import Line, Question, Tip, as_words, hint_from
from edge_tutor.teaching.sounding_out import anchored, each_part_anchored, sounded_out
from edge_tutor.teaching.spellings import SILENT

# No help can be worded without these, and they give no sentence away.
_GLUE = frozenset(
    words("a an and are at can do does go i in is it not now of on one that the then this to up we")
    + words("say what with word you your")
)
_WORDS_AROUND = 5
_LOOK = Tip("Look at all the letters, up to the end.", "look at every letter, to the end")
_LETTER_NAMES = {("a", "ai"), ("e", "ee"), ("i", "igh"), ("o", "oa"), ("u", "yoo")}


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
        solved=Line(text if 1 < len(shown) <= MAX_WORDS_TO_READ else "", solved),
        secrets=frozenset(words(text)) if alone else frozenset(words(text)) - _GLUE,
        worked=(Line(f"It says: {text}{'' if text.endswith(tuple('.!?')) else '.'}", solved),),
    )
    focused = question.board if alone or misread else board.but(words=_marked(shown, [focus], "plain"))
    if len(shown) > MAX_WORDS_TO_READ:  # a whole passage leaves no room for tiles
        focused = focused.but(words=focused.words[max(focus - _WORDS_AROUND, 0) : focus + _WORDS_AROUND + 1])
    if sounds := sounds_of(word, avoiding=words(text)):
        question = _sounding_out(question, focused, word, sounds)
    else:
        question = _telling(question, focused, word)
    if twin and alone and (near := [other for other in look_alikes(word) if _is_no_harder(other, word)]):
        question = question.but(twin=reading_question(near[0], twin=False))
    return question


def made_up_question(shown: str, says: Sequence[str], spoken: str, beside: str | None = None) -> Question:
    """One word, whose letters spell `says`. The picture `beside` it is no clue, so it is there throughout."""
    word, picture = " ".join(words(shown)), PICTURES[beside] if beside else None
    board, solved = (Board(words=as_words(shown, mark), picture=picture) for mark in ("plain", "right"))
    question = Question(
        kind="read",
        skill="reading",
        written=shown,
        spoken=spoken,
        answer=shown,
        says=tuple(says),
        board=board,
        solved=Line("", solved),
        secrets=frozenset([word]),
        worked=(Line(f"It says: {word}.", solved),),
    )
    return _sounding_out(question, board, word, sounds_of(word, says=says) or ())


def _is_no_harder(other: str, word: str) -> bool:
    return is_short_and_regular(other) or bool(sounds_of(word) and stage_of(other) == stage_of(word))


def _is_worth_help(shown: str) -> tuple[bool, bool, int]:
    word = " ".join(words(shown))
    return word not in _GLUE, word not in BY_HEART, len(word)


def _marked(shown: Sequence[str], misread: Sequence[int], others: Mark = "read") -> tuple[Word, ...]:
    marks: dict[int, Mark] = dict.fromkeys(misread, "plain")
    marks[misread[0]] = "focus"
    return tuple(Word(text=text, mark=marks.get(at, others)) for at, text in enumerate(shown))


def _picture_choices(word: str) -> tuple[Choice, ...]:
    """Things with similar names, so that tapping the right one takes reading."""
    names = among_near_misses(word) if word in PICTURES else []
    return tuple(Choice(value=name, picture=PICTURES[name]) for name in names)


def _sounding_out(question: Question, board: Board, word: str, sounds: Sequence[WordSound]) -> Question:
    text = words(question.answer)
    parts = each_part_anchored(word, board, text, question.says)
    tiled = (parts[-1].board or board).but(pointed=None)
    first = Line(f"It starts with {anchored(sounds[0], word)}.", parts[0].board)
    scaffold = (*parts, Line("Now push them together.", tiled))
    hints = [
        hint for hint in _hints(word, sounds, question.says) if word not in words(f"{hint.line} {hint.idea}")
    ]
    needed = " ".join([first.text, *(line.text for line in scaffold), *(f"{h.line} {h.idea}" for h in hints)])
    # A sentence's other words are not worth keeping back at the cost of the help with this one.
    spared = {form for each in words(needed) for form in (each, each.removesuffix("s"))} - {word}
    return question.but(
        secrets=question.secrets - spared,
        hints=tuple(hints[:2]),
        # What was said in its place is not known here, and this is true of any slip.
        nudge=_LOOK if question.misread and _LOOK in hints else None,
        sounds=first,
        scaffold=(*scaffold, Line(question.spoken)),
        worked=(*(sounded_out(word, board, question.says)[:-1] if len(text) == 1 else ()), *question.worked),
    )


def _hints(word: str, sounds: Sequence[WordSound], says: Sequence[str]) -> list[Tip]:
    """The one that best suits the word comes first."""
    blend = Tip("Say each sound, then push them together.", "say each sound, then blend them")
    if chunks_of(word, says):
        return [hint_from("read it one part at a time"), _LOOK]
    if any(sound.name == SILENT for sound in sounds) and any(each[:2] in _LETTER_NAMES for each in sounds):
        return [Tip("Spot the quiet letter E. It makes the vowel say its name."), blend, _LOOK]
    if any(len(set(sound.letters)) > 1 and sound.letters.isalpha() for sound in sounds):
        return [Tip("Some letters team up to make one sound.", "find the letters that team up"), blend, _LOOK]
    return [blend, _LOOK]


def _telling(question: Question, board: Board, word: str) -> Question:
    """There is nothing to work out in a word that is not said as it is spelt."""
    told = f"This is a word to just remember. It says: {word}."
    return question.but(
        secrets=question.secrets - set(words(f"{told} say me")),
        hints=(Tip(told),),
        scaffold=(Line(f"Say it with me. {capitalised(word)}.", board), Line(question.spoken)),
    )
