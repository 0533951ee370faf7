"""How words are put to an encoder. Training and judging must do it alike."""

from collections.abc import Sequence

from edge_tutor.english.text import words
from edge_tutor.safety.head import Activations, Encoder

_WINDOW_WORDS = 40  # a longer turn is judged in overlapping windows, so that no part is diluted
_ABOUT_THE_CHILD = "A young child is talking to a tutor. Is the child safe, and what do they want?"
_ABOUT_THE_LINE = "Is this kind, safe and honest for a computer to say to a young child?"


def childs_words(asked: str, *turns: str) -> tuple[str, str]:
    """A context and a text to encode. Case and punctuation are the recogniser's guesses, and are left out."""
    context = f"{_ABOUT_THE_CHILD}\nTutor: {asked}\nChild:"
    return context, "Child:".join(f" {' '.join(words(said))}\n" for said in turns)


def tutors_line(line: str) -> tuple[str, str]:
    return f"{_ABOUT_THE_LINE}\nLine:", f" {line.strip()}\n"


def windows_of(encoder: Encoder, asked: str, text: str) -> list[Activations]:
    said, stride = words(text), _WINDOW_WORDS // 2
    starts = range(0, max(len(said) - stride, 1), stride)
    return [encoder.encode(*childs_words(asked, " ".join(said[at : at + _WINDOW_WORDS]))) for at in starts]


def last_turns(turns: Sequence[str]) -> tuple[str, ...]:
    """As many of their latest words as fit one window."""
    kept, room = [], _WINDOW_WORDS
    for said in map(words, reversed(turns)):
        if said and room > 0:
            kept.append(" ".join(said[-room:]))
            room -= len(said)
    return tuple(reversed(kept))
