"""Whether the microphone hears the tutor, as a pure function, and what an echo looks like in words."""

import difflib
from dataclasses import dataclass, replace

from edge_tutor.english import words
from edge_tutor.speech.speakable import speakable

_CLEAN_TO_TRUST = 150  # frames: 3 s of the tutor's voice with nothing heard
_LEAK = 3  # frames of voice in a row, over half of what it takes to interrupt
_SAME_WORDS = 0.7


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


def is_echo(heard: str, played: str) -> bool:
    """Whether the words heard are a stretch of those that the tutor played."""
    said, own = (words(speakable(text)) for text in (heard, played))
    longest = difflib.SequenceMatcher(None, said, own, autojunk=False).find_longest_match()
    return bool(said) and longest.size >= _SAME_WORDS * len(said)
