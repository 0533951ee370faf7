"""Whether the microphone hears the tutor, as a pure function."""

from dataclasses import dataclass, replace

_CLEAN_TO_TRUST = 150  # frames: 3 s of the tutor's voice with nothing heard
_LEAK = 3  # frames of voice in a row, over half of what it takes to interrupt


@dataclass(frozen=True)
class EchoWatch:
    """A child may interrupt by voice only once the room has shown that the tutor will not."""

    clean: int = 0  # frames of the tutor's voice since anything was heard over it
    voiced: int = 0
    needed: int = _CLEAN_TO_TRUST

    @property
    def is_trusted(self) -> bool:
        return self.clean >= self.needed

    def after_frame(self, is_voice: bool) -> "EchoWatch":
        """For each frame in which the tutor sounds. Once trusted, a voice is taken for the child's."""
        if self.is_trusted:
            return self
        voiced = self.voiced + 1 if is_voice else 0
        return replace(self, clean=0 if voiced >= _LEAK else self.clean + 1, voiced=voiced)

    def after_false_alarm(self) -> "EchoWatch":
        """Each one doubles the proof that is needed, so a bad room soon settles on strict turns."""
        return EchoWatch(needed=2 * self.needed)
