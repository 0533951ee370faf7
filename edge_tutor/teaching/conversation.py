"""What has come up in one lesson's talk, and how the child seems to feel."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from edge_tutor.log import events as log
from edge_tutor.teaching.mood import Feeling, feeling_in

_REMARKS = 60  # far enough back to find where a name was introduced
_FEELING_LASTS = 2  # questions


@dataclass(frozen=True)
class Conversation:
    remarks: tuple[str, ...] = ()  # the latest that were safe and were no answers
    explained: frozenset[str] = frozenset()  # words
    signs: tuple[tuple[Feeling, int], ...] = ()  # each with its question, since the feeling last passed
    times: Mapping[Feeling, int] = field(default_factory=dict)  # at how many questions each has shown
    _nudges: int = 0  # on this question
    _is_fresh: bool = False  # nothing has followed from the latest remark

    @property
    def remark(self) -> str:
        """The latest, until the lesson moves on."""
        return self.remarks[-1] if self._is_fresh else ""

    def feelings(self, question: int) -> list[Feeling]:
        """The latest first."""
        return [feeling for feeling, since in reversed(self.signs) if question - since < _FEELING_LASTS]

    def sign_in(self, event: log.Event) -> Feeling | None:
        """One long think is no sign of anything."""
        if isinstance(event, log.Nudged):
            return "tired" if self._nudges else None
        return feeling_in(event) if isinstance(event, log.ChildSpoke) else None

    def after(self, event: log.Event, question: int) -> "Conversation":
        talk = self._after(event)
        if not (feeling := self.sign_in(event)) or (feeling, question) in self.signs:
            return talk
        times = {**self.times, feeling: self.times.get(feeling, 0) + 1}
        return replace(talk, signs=(*talk._without(feeling), (feeling, question)), times=times)

    def _after(self, event: log.Event) -> "Conversation":
        match event:
            case log.ChildSpoke(text=None) | log.OffTheRecord():  # a flag can erase the remarks before it
                return replace(self, remarks=(), _is_fresh=False)
            case log.ChildSpoke(text=str(text)):
                return replace(
                    self,
                    remarks=(*self.remarks, text)[-_REMARKS:],
                    signs=self._without("discouraged") if event.act == "proud" else self.signs,
                    _nudges=0 if event.act == "thinking" else self._nudges,
                    _is_fresh=True,
                )
            case log.Graded() if self._is_fresh:  # so it was an answer
                return replace(self, remarks=self.remarks[:-1], _is_fresh=False)
            case log.ChildTapped() | log.QuestionClosed():
                return replace(self, _is_fresh=False)
            case log.Nudged():
                return replace(self, _nudges=self._nudges + 1)
            case log.QuestionOpened() if self._nudges:
                return replace(self, _nudges=0)
            case log.WordExplained():
                return replace(self, explained=self.explained | {event.word})
        return self

    def _without(self, feeling: Feeling) -> tuple[tuple[Feeling, int], ...]:
        return tuple(sign for sign in self.signs if sign[0] != feeling)
