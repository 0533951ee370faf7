"""How a child read what was shown."""

from dataclasses import dataclass

from edge_tutor.teaching.grading import SoundSlip


@dataclass(frozen=True)
class Reading:
    read: tuple[int, ...] = ()  # indices into the shown words
    misread: tuple[int, ...] = ()  # those not yet reached among them
    is_finished: bool = True
    said_instead: str = ""  # for a lone word
    is_unclear: bool = False
    end: int | None = None  # the character after the last word, if all were read well
    slip: SoundSlip | None = None  # in the first misread word
