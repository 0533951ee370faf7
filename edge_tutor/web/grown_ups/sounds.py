"""Hearing how the tutor says a letter's sound or a child's name, and recording a sound in its place."""

from collections.abc import Callable

from anyio import from_thread
from starlette.responses import Response

from edge_tutor.audio.samples import Clip, Samples
from edge_tutor.audio.wav import as_wav
from edge_tutor.english.lines import HELLO
from edge_tutor.english.speech_sounds import SOUNDS, anchor_of
from edge_tutor.storage.children.child import MAX_NAME_CHARACTERS
from edge_tutor.storage.files import scratch
from edge_tutor.tts.letter_sounds import recordings
from edge_tutor.web.grown_ups.auth import Page
from edge_tutor.web.grown_ups.request_context import RequestContext

MAX_SOUND_BYTES = 8 << 20


class _ClipCollector:
    """A speaker that keeps what it is given."""

    clip: Clip

    def listen(self, hear: Callable[[Samples], None] | None) -> None:
        """It has no microphone."""

    async def play(self, clip: Clip) -> None:
        self.clip = clip


@Page("GET", "/sounds")
def show(context: RequestContext) -> Response:
    anchors = {sound: anchor_of(sound) for sound in sorted(SOUNDS, key=lambda sound: (len(sound) > 1, sound))}
    recorded = recordings.recordings_in(recordings.sounds_folder())
    return context.page("sounds", anchors=anchors, recorded=recorded)


@Page("GET", "/sounds/{sound}.wav")
def as_said(context: RequestContext) -> Response:
    return _voiced(context, f"/{context.one_of('sound', tuple(SOUNDS))}/")


@Page("GET", "/name.wav")
def name_as_said(context: RequestContext) -> Response:
    return _voiced(context, HELLO.format(name=context["name"][:MAX_NAME_CHARACTERS]))


@Page("POST", "/sounds/{sound}", most_bytes=MAX_SOUND_BYTES)
def record(context: RequestContext) -> Response:
    sound = context.one_of("sound", tuple(SOUNDS))
    with scratch() as folder:
        recordings.save_recording(context.upload_into(folder), sound)
    return context.done("", f"/sounds#sound-{sound}")


@Page("POST", "/sounds/{sound}/remove")
def remove(context: RequestContext) -> Response:
    sound = context.one_of("sound", tuple(SOUNDS))
    recordings.remove_recordings(sound)
    return context.done("", f"/sounds#sound-{sound}")


def _voiced(context: RequestContext, text: str) -> Response:
    from_thread.run(context.screen_session.tutor.announce, text, tape := _ClipCollector())
    return Response(as_wav(tape.clip), media_type="audio/wav")
