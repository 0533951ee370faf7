"""What code has decided about a turn, and what it leaves to the models."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from edge_tutor.dialogue.action import Action
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.dialogue.situation import Situation
from edge_tutor.dialogue.validation import Limits
from edge_tutor.dialogue.vocabulary import Speech
from edge_tutor.log.events import Event


@dataclass(frozen=True)
class Brief:
    """The converser's part in a turn. It never holds an answer that is still secret."""

    situation: Situation
    limits: Limits
    fallback: Speech  # the last resort; the converser opens with an action of this kind
    offered: Sequence[type[Action]] = ()  # what may follow
    last: Action | None = None  # how the reply ends if the converser does not end it

    @property
    def kinds(self) -> list[type[Action]]:
        return [type(self.fallback), *self.offered]

    @property
    def told(self) -> str:
        return str(replace(self.situation, use=" ".join(kind.name() for kind in self.offered)))


@dataclass(frozen=True)
class Move:
    facts: Sequence[Event] = ()
    opening: Sequence[ReplySegment] = ()
    brief: Brief | None = None
    closing: Sequence[ReplySegment] = ()
    is_stock: bool = False  # the opening would fit any remark
    mirrors: bool = False  # an eager line may take the opening's place

    def without_stock_opening(self) -> "Move":
        """For a child who already knows that they were heard. A move with no other lines keeps it."""
        return replace(self, opening=[]) if self.is_stock and self.closing else self
