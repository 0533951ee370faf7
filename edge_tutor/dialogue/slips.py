"""Tells a child which one sound of a word went wrong, and leaves the rest of the word to them."""

from collections.abc import Sequence
from typing import NamedTuple

from edge_tutor.dialogue.action import asked_briefly
from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.move import Move
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.english import sound_lines as lines
from edge_tutor.english.pronunciation import pronunciations
from edge_tutor.english.speech_sounds import LONE_SOUND, SOUNDS
from edge_tutor.english.text import words
from edge_tutor.log.events import HelpGiven
from edge_tutor.screen.view import Tile
from edge_tutor.stt.accents import phonemes_of
from edge_tutor.teaching.grading import Attempt
from edge_tutor.teaching.phonics import WordSound, sounds_of
from edge_tutor.teaching.pictures import PICTURES
from edge_tutor.teaching.progress import HINT
from edge_tutor.teaching.question import Line, Question
from edge_tutor.teaching.sounding_out import anchored
from edge_tutor.teaching.spellings import LETTER_NAME_SOUNDS, SILENT

_NAMES = {sound.phones: name for name, sound in SOUNDS.items()}
# The dictionary writes the vowels of "dog" and "log" differently, and those of "ear" and "hear".
_WRITTEN_EITHER_WAY = ({"AA", "AO"}, {"IH", "IY"})
_FEWEST_SOUNDS_TO_TELL_TWICE = 3


class PlacedSlip(NamedTuple):
    word: str
    sounds: Sequence[WordSound]
    at: int  # among `sounds`; one past the last, for a sound that was added at the end
    heard: str  # a name in SOUNDS, or empty if it was left out
    is_added: bool

    @property
    def cause(self) -> str:
        if self.is_added or not self.heard:
            return "added a sound" if self.is_added else "left out a sound"
        is_last = not any(sound.name for sound in self.sounds[self.at + 1 :])
        return "first sound" if self.at == 0 else "last sound" if is_last else "middle sound"


def placed(question: Question, attempt: Attempt) -> PlacedSlip | None:
    """Among the letters of the first misread word. None wherever there is any doubt of that."""
    slip, shown = attempt.slip, question.answer.split()
    if not slip or not attempt.misread or question.kind != "read" or question.asks_for_a_sound:
        return None
    word = " ".join(words(shown[attempt.misread[0]]))
    sounds = sounds_of(word, words(question.answer), question.says) if word.isalpha() else None
    if not sounds:
        return None
    phonemes = [
        (at, each) for at, sound in enumerate(sounds) if sound.name for each in phonemes_of([sound.name])
    ]
    is_in_step = _were_listened_for(word, question.says, [each for _, each in phonemes])
    if not is_in_step or not 0 <= slip.at < len(phonemes) + slip.is_added:
        return None
    at = phonemes[slip.at][0] if slip.at < len(phonemes) else len(sounds)
    if slip.is_added:
        splits_a_spelling = slip.at > 0 and phonemes[slip.at - 1][0] == at
        heard = None if splits_a_spelling else _NAMES.get(slip.heard)
    else:  # a spelling such as "x" or "ar" has two phonemes, and what was heard is named whole
        said = [slip.heard if n == slip.at else each for n, (of, each) in enumerate(phonemes) if of == at]
        heard = _NAMES.get(" ".join(filter(None, said))) if any(said) else ""
        heard = None if heard == sounds[at].name else heard
    return None if heard is None else PlacedSlip(word, sounds, at, heard, slip.is_added)


def reply(context: LessonContext, question: Question, slip: PlacedSlip) -> Move | None:
    """In place of either of the first two rungs. `question` has the misread word in focus."""
    rung = context.progress.rung + 1
    if rung > HINT or (rung == HINT and context.progress.as_asked(context.lesson).hints):  # a teacher's own
        return None
    all_of_them = {sound.name for sound in slip.sounds} - {SILENT}
    told = {slip.heard} if slip.is_added else {slip.heard, slip.sounds[slip.at].name}
    if told >= all_of_them or (rung == HINT and len(all_of_them) < _FEWEST_SOUNDS_TO_TELL_TWICE):
        return None
    texts = _added(context, slip) if slip.is_added else _changed(context, slip, is_anchored=rung == HINT)
    if any(slip.word in words(LONE_SOUND.sub("", text)) for text in texts):
        return None
    tiles = [Tile(letters=sound.letters) for sound in slip.sounds]
    at = min(slip.at, len(tiles) - 1)
    if rung == HINT and not slip.is_added:
        tiles[at] = tiles[at].but(picture=PICTURES.get(slip.sounds[at].anchor or ""))
    in_focus = (question.sounds and question.sounds.board) or question.board  # only a part of a passage
    board = question.board.but(words=in_focus.words)
    board = board.but(piece=None, tiles=tuple(tiles), pointed=f"tile:{at}")  # a scene leaves no room
    first, *rest = texts
    segments = [ReplySegment.of(Line(first, board)), *map(ReplySegment, rest)]
    return Move([HelpGiven(rung=rung)], [*segments, asked_briefly(question)])


def _changed(context: LessonContext, slip: PlacedSlip, *, is_anchored: bool) -> list[str]:
    sound = slip.sounds[slip.at]
    says = lines.THESE_SAY if len(sound.letters) > 1 else lines.THIS_SAYS
    is_made_long = LETTER_NAME_SOUNDS.get(sound.letters) == sound.name and slip.heard == sound.letters
    has_a_quiet_e = [each.name for each in slip.sounds[slip.at + 2 : slip.at + 3]] == [SILENT]
    return [
        context.pick(lines.HEARD_HERE, f"/{slip.heard}/") if slip.heard else context.pick(lines.LEFT_OUT),
        context.pick(says, anchored(sound, slip.word) if is_anchored else f"/{sound.name}/"),
        *([context.pick(lines.QUIET_E)] if is_made_long and has_a_quiet_e else []),
    ]


def _added(context: LessonContext, slip: PlacedSlip) -> list[str]:
    where = lines.EXTRA_AT_THE_END if slip.at == len(slip.sounds) else lines.EXTRA_BEFORE
    return [context.pick(where, f"/{slip.heard}/"), context.pick(lines.ONLY_WHAT_YOU_SEE)]


def _were_listened_for(word: str, says: Sequence[str], phonemes: Sequence[str]) -> bool:
    """A slip is counted along the first pronunciation, and the letters may be lined up with another."""
    if says:
        return list(phonemes) == phonemes_of(says)
    if not (ways := pronunciations(word)):  # a name such as Zog is listened for just as it is sounded out
        return True
    listed = [each.rstrip("012") for each in ways[0]]
    return len(listed) == len(phonemes) and all(
        len(pair) == 1 or pair in _WRITTEN_EITHER_WAY for pair in map(set, zip(listed, phonemes, strict=True))
    )
