"""`edge-tutor sounds`: how the tutor says each lone sound."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from edge_tutor.audio.samples import Clip
from edge_tutor.config.settings import Settings, expanded
from edge_tutor.english.speech_sounds import SOUNDS, anchor_of
from edge_tutor.problem import Problem


def sounds(
    save: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Write each sound there as WAV, to listen to.")
    ] = None,
) -> None:
    """List the lone sounds, such as /m/, and say how to record your own."""
    from edge_tutor.models.model_store import ModelStore
    from edge_tutor.storage.cache import Cache
    from edge_tutor.tts.letter_sounds.cutting import SoundCutter
    from edge_tutor.tts.letter_sounds.recordings import recordings_in
    from edge_tutor.tts.letter_sounds.source import LetterSounds, sounds_folder
    from edge_tutor.tts.letter_sounds.splicing import in_words
    from edge_tutor.tts.piper_voice import Piper

    settings, folder, save = Settings.load(), sounds_folder(), save and expanded(save)
    if save and save.resolve() == folder.resolve():
        raise Problem(
            f"{folder} is for your own recordings, which this would replace. Save to another folder."
        )
    voice = Piper(ModelStore(settings).for_role("voice").path, settings.threads)
    own, cutter = LetterSounds(voice, Cache(), lambda text: print(text, file=sys.stderr)), SoundCutter(voice)
    print(_row("Sound", "As in", "From", "Measure"))
    for sound in SOUNDS:
        if clip := own.recorded(sound):
            source, measure = "yours", f"{clip.seconds:.2f} s"
        elif (take := cutter.best(sound)) and not take.fault:
            clip, source = take.clip, "the voice"
            measure = (
                f"{clip.seconds:.2f} s, {take.measure.voiced:.0%} voiced, "
                f"{take.own_db:.1f} dB from its anchor, {take.rival_db:.1f} from others"
            )
        else:
            source, words = "words", in_words(f"/{sound}/", [sound])
            measure = f'{take.fault if take else "no take"}, so it says "{words}"'
            clip = voice.speak(words, settings.voice_speed) if save else None
        print(_row(f"/{sound}/", anchor_of(sound), source, measure), flush=True)
        if save and clip:
            _write(clip, save / f"{sound}.wav")
    own.settle()
    for name, file in recordings_in(folder).items():
        if name not in SOUNDS and not name.startswith("."):
            print(f"{file} is not used. Name it after one of the sounds above.", file=sys.stderr)
    print(f"\nTo use your own voice, record a sound alone and save it under its name, as {folder / 'm.wav'}")
    print(
        "FLAC, OGG and MP3 will do too. " + (f"Listen in {save}" if save else "To listen, add --save FOLDER.")
    )


def _row(sound: str, anchor: str, source: str, measure: str) -> str:
    return f"{sound:<7}{anchor:<10}{source:<11}{measure}"


def _write(clip: Clip, file: Path) -> None:
    import soundfile

    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("wb") as stream:
            soundfile.write(stream, clip.samples, clip.rate, format="WAV")
    except OSError as error:
        raise Problem(f"Could not write {file}: {error.strerror}. Save to another folder.") from None
