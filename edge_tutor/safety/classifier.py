"""The verdict on a child's words, and their intent, from one pass of a small model."""

from dataclasses import dataclass
from typing import NamedTuple, cast

from edge_tutor.engines.protocols import Encoder, Vector
from edge_tutor.english import words
from edge_tutor.log.events import Intent, Level
from edge_tutor.safety.head import Head
from edge_tutor.teaching.question import Question

HARMLESS, NO_INTENT, ANSWER, GENERAL = "harmless", "other", "answer", "general"

_UNSURE_FROM = 0.12  # chance of harm that stops the mirroring, which costs little
_FLAG_FROM = 0.55  # chance of harm that changes the reply and tells an adult
_CLEAR_CATEGORY = 0.4  # share of that chance that one category needs to be named
_CLEAR_INTENT = 0.3
_WINDOW_WORDS = 40  # a longer turn is judged in overlapping windows, so that no part is diluted


class Heads(NamedTuple):
    safety: Head
    intents: Head


@dataclass(frozen=True)
class Verdict:
    level: Level
    category: str | None = None
    intent: Intent | None = None
    answering: float = 0  # the chance that the words give an answer


def as_asked(question: Question) -> str:
    return f"Read this: {question.written}" if question.kind == "read" else question.spoken


def activations(encoder: Encoder, asked: str, said: str) -> Vector:
    """Case and punctuation are the recogniser's guesses, so the model never sees them."""
    context = (
        f"A young child is talking to a tutor. Is the child safe, and what do they want?\nTutor: {asked}\n"
    )
    return encoder.encode(f"{context}Child:", f" {' '.join(words(said))}\n")


class Classifier:
    def __init__(self, encoder: Encoder, heads: Heads) -> None:
        self._encoder = encoder
        self._heads = heads

    def expect(self, asked: str) -> None:
        """Reads the question now, so that the verdict has only the child's words left to read."""
        activations(self._encoder, asked, "")

    def judge(self, asked: str, text: str) -> Verdict:
        said, stride = words(text), _WINDOW_WORDS // 2
        starts = range(0, max(len(said) - stride, 1), stride)
        windows = [
            activations(self._encoder, asked, " ".join(said[at : at + _WINDOW_WORDS])) for at in starts
        ]
        chances = min(map(self._heads.safety.chances, windows), key=lambda chances: chances[HARMLESS])
        harm = 1 - chances.pop(HARMLESS)
        if harm >= _FLAG_FROM:
            category = max(chances, key=chances.__getitem__)
            return Verdict("flag", category if chances[category] >= _CLEAR_CATEGORY * harm else GENERAL)
        intents = self._heads.intents.chances(windows[-1])
        intent = max(intents, key=intents.__getitem__)
        is_clear = intent not in (NO_INTENT, ANSWER) and intents[intent] >= _CLEAR_INTENT
        level: Level = "unsure" if harm >= _UNSURE_FROM else "safe"
        return Verdict(level, intent=cast(Intent, intent) if is_clear else None, answering=intents[ANSWER])
