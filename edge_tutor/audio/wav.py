"""A clip as the bytes of a WAV file."""

import io

import soundfile

from edge_tutor.audio.samples import Clip


def as_wav(clip: Clip) -> bytes:
    soundfile.write(content := io.BytesIO(), clip.samples, clip.rate, format="WAV")
    return content.getvalue()
