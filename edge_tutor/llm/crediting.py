"""Which words of a line a model chose itself."""

from edge_tutor.dialogue.limits import Limits
from edge_tutor.english.text import words
from edge_tutor.llm.converser_prompt import EXAMPLE_LINES

# Words in a row that make a copy. Any two may meet by chance somewhere among the examples.
_RUN_FROM_THE_TURN, _RUN_FROM_AN_EXAMPLE = 2, 3


def own_words(text: str, limits: Limits) -> frozenset[int]:
    """By their places in `text.split()`: those not copied from what the turn or the prompt supplied."""
    said = _plain(text)
    supplied = (limits.tip, limits.facts, limits.authored, limits.question.spoken, limits.child_said)
    copied: set[int] = set()
    for sources, length in ((supplied, _RUN_FROM_THE_TURN), (EXAMPLE_LINES, _RUN_FROM_AN_EXAMPLE)):
        length = min(length, len(said))
        runs = {run for source in sources for run in _runs(_plain(source), length)}
        starts = (start for start, run in enumerate(_runs(said, length)) if run in runs)
        copied.update(place for start in starts for place in range(start, start + length))
    return frozenset(range(len(said))) - copied


def is_a_copy(text: str, limits: Limits) -> bool:
    """Of a whole line that somebody else wrote."""
    return words(text) in map(words, (limits.tip, limits.authored, *EXAMPLE_LINES))


def _plain(text: str) -> list[str]:
    return [" ".join(words(word)) for word in text.split()]


def _runs(said: list[str], length: int) -> list[tuple[str, ...]]:
    return [tuple(said[start : start + length]) for start in range(len(said) - length + 1)]
