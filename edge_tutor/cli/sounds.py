"""`edge-tutor sounds`: how the tutor says each lone sound."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from edge_tutor.audio.samples import Clip
from edge_tutor.audio.wav import as_wav
from edge_tutor.config.settings import Settings, expanded
from edge_tutor.english.speech_sounds import SOUNDS, anchor_of
from edge_tutor.problem import Problem


def sounds(
    save: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Write each sound there as WAV, to listen to.")
    ] = None,
) -> None:
    """List the lone sounds, such as /m/, and say how to record your own."""
    from edge_tutor.models.voice_loading import load_voice
    from edge_tutor.tts.letter_sounds.recordings import recordings_in, sounds_folder
    from edge_tutor.tts.letter_sounds.survey import survey

    settings, folder, save = Settings.load(), sounds_folder(), save and expanded(save)
    if save and save.resolve() == folder.resolve():
        raise Problem(
            f"{folder} is for your own recordings, which this would replace. Save to another folder."
        )
    voice = load_voice(settings)
    print(_row("Sound", "As in", "From", "Measure"))
    for sound, source, detail, said in survey(SOUNDS, voice, lambda text: print(text, file=sys.stderr)):
        print(_row(f"/{sound}/", anchor_of(sound), source, detail), flush=True)
        if save:
            clip = voice.speak(said, settings.voice_speed) if isinstance(said, str) else said
            _write(clip, save / f"{sound}.wav")
    for name, file in recordings_in(folder).items():
        if name not in SOUNDS and not name.startswith("."):
            print(f"{file} is not used. Name it after one of the sounds above.", file=sys.stderr)
    print(f"\nTo use your own voice, record a sound alone and save it under its name, as {folder / 'm.wav'}")
    print("FLAC, OGG and MP3 will do too.", f"Listen in {save}" if save else "To listen, add --save FOLDER.")


def _row(sound: str, anchor: str, source: str, measure: str) -> str:
    return f"{sound:<7}{anchor:<10}{source:<11}{measure}"


def _write(clip: Clip, file: Path) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(as_wav(clip))
    except OSError as error:
        raise Problem(f"Could not write {file}: {error.strerror}. Save to another folder.") from None
