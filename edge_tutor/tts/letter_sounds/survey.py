"""Says where each letter sound comes from and how well it measures, for an adult to read."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from edge_tutor.audio.samples import Clip
from edge_tutor.storage.cache import Cache
from edge_tutor.tts.interface import TextToSpeech
from edge_tutor.tts.letter_sounds.source import LetterSounds
from edge_tutor.tts.letter_sounds.splicing import in_words


class SoundSurvey(NamedTuple):
    sound: str
    source: str
    detail: str
    said: Clip | str  # or the words that stand in for it


def survey(sounds: Iterable[str], voice: TextToSpeech, warn: Callable[[str], None]) -> Iterator[SoundSurvey]:
    letter_sounds = LetterSounds(voice, Cache(), warn)
    for sound in sounds:
        if clip := letter_sounds.recorded(sound):
            yield SoundSurvey(sound, "yours", f"{clip.seconds:.2f} s", clip)
        elif (take := letter_sounds.cutter.best(sound)) and not take.fault:
            detail = (
                f"{take.clip.seconds:.2f} s, {take.measure.voiced:.0%} voiced, "
                f"{take.own_db:.1f} dB from its anchor, {take.rival_db:.1f} from others"
            )
            yield SoundSurvey(sound, "the voice", detail, take.clip)
        else:
            fault, words = take.fault if take else "no take", in_words(f"/{sound}/", [sound])
            yield SoundSurvey(sound, "words", f'{fault}, so it says "{words}"', words)
    letter_sounds.flush()
