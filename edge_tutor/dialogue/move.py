"""What code has decided about a turn, and what it leaves to the models."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from edge_tutor.dialogue import vocabulary as act
from edge_tutor.dialogue.action import Action
from edge_tutor.dialogue.limits import Limits
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.dialogue.showing import SHOWINGS
from edge_tutor.dialogue.situation import Happening, Situation
from edge_tutor.log.events import Event

_WITH_A_HINT: Sequence[type[Action]] = (
    act.Point,
    act.Frame,
    act.Count,
    act.Sound,
    *SHOWINGS,
    act.Wait,
    act.Ask,
)
_WITH_A_NUDGE = (act.Point, act.Wait, act.Ask)
_WITH_ONE_LINE: dict[Happening, Sequence[type[Action]]] = {
    "true step": (act.Point, act.Frame),
    "false step": (act.Point, act.Frame),
    "explain": (act.Point,),
    "strategy": (act.Celebrate,),
}


@dataclass(frozen=True)
class Brief:
    """The converser's part in a turn."""

    situation: Situation
    limits: Limits
    fallback: act.Speech  # said unless a model's line passes; a model opens with an action of this kind
    offered: Sequence[type[Action]] = ()  # what usually follows
    last: Action | None = None  # how the reply ends if the converser does not end it

    def __post_init__(self) -> None:
        situation = self.situation
        limits = replace(
            self.limits,
            tip=self.limits.tip or situation.tip,
            happening=situation.happening,
            facts=situation.facts,
            authored=self.fallback.text,
        )
        object.__setattr__(self, "limits", limits)

    @property
    def kinds(self) -> list[type[Action]]:
        """The one to open with, and then every action that this rung of help and this question allow."""
        more = _WITH_ONE_LINE.get(self.situation.happening, ())
        if {act.Wait, *SHOWINGS} & set(self.offered):
            more = _WITH_A_HINT
        elif act.Ask in self.offered:
            more = _WITH_A_NUDGE
        suitable = (kind for kind in more if kind.suits(self.limits.question))
        return list(dict.fromkeys([type(self.fallback), *self.offered, *suitable]))

    @property
    def aids(self) -> list[Action]:
        """What goes with the line when no model chooses: one thing to look at, and a way to end."""
        to_see = (act.Sound(), act.Frame(), act.Point(target=""))
        shown = [each for each in to_see if type(each) in self.offered][:1]
        return [*shown, *(kind() for kind in (act.Count, act.Celebrate) if kind in self.offered)]

    @property
    def outline(self) -> str:
        """All but the question and the conversation, so many questions can share one."""
        situation, kinds = self.situation, " ".join(kind.name() for kind in self.kinds)
        return " | ".join(
            [self.limits.question.goal, situation.setting, situation.before, situation.turn, kinds]
        )

    @property
    def key(self) -> str:
        """A real answer finds the branch that was written for it by having the same one."""
        return f"{self.limits.question.key} | {self.outline}"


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
