"""Whether the microphone hears the tutor, as a pure function, and what an echo looks like in words."""

import difflib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from edge_tutor.english import words
from edge_tutor.speech.speakable import speakable

_CLEAN_TO_TRUST = 150  # frames: 3 s of the tutor's voice with nothing heard
_LEAK = 3  # frames of voice in a row, over half of what it takes to interrupt
_SAME_WORDS = 0.7
_MOST_OF_A_LINE = 0.5
_FEWEST_WORDS_LEFT = 2  # one alone is the tutor's, misheard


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


def without_echo(heard: str, played: Sequence[str]) -> str:
    """What is left once the tutor's lines are taken out. A few words in common are the child's own."""
    said = words(speakable(heard))
    is_the_tutors = [False] * len(said)
    for line in played:
        own, left = (
            words(speakable(line)),
            [word * (not its) for word, its in zip(said, is_the_tutors, strict=True)],
        )
        blocks = difflib.SequenceMatcher(None, left, own, autojunk=False).get_matching_blocks()
        runs = [block for block in blocks if block.size >= min(2, len(own))]
        shared = sum(run.size for run in runs)
        if shared > _MOST_OF_A_LINE * len(own) or shared >= _SAME_WORDS * len(said):
            for run in runs:
                is_the_tutors[run.a : run.a + run.size] = [True] * run.size
    if not any(is_the_tutors):
        return heard
    stretches = groupby(zip(said, is_the_tutors, strict=True), key=lambda pair: pair[1])
    rest = ([word for word, _ in stretch] for its, stretch in stretches if not its)
    return " ".join(word for stretch in rest if len(stretch) >= _FEWEST_WORDS_LEFT for word in stretch)
