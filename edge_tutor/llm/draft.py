"""A reply that is being written: the lines that have passed their checks, and the one under way."""

from collections.abc import Awaitable, Callable, Iterable
from typing import NamedTuple

from edge_tutor.dialogue.action import Action
from edge_tutor.dialogue.move import Brief
from edge_tutor.dialogue.parser import Refused, parse_action
from edge_tutor.dialogue.validation import RUNS_ON
from edge_tutor.dialogue.vocabulary import Speech
from edge_tutor.english.text import sentences, words
from edge_tutor.llm.crediting import is_a_copy, own_words
from edge_tutor.log.events import Acted, ActionRejected
from edge_tutor.scheduler import Priority

_TRIES = 3
_FEWEST_WORDS_WORTH_KEEPING = 4

LineCheck = Callable[[str, Priority], Awaitable[bool]]  # the classifier's, for what no pattern catches


class Written(NamedTuple):
    action: Action
    origin: Acted


class Draft:
    def __init__(self, brief: Brief, lines: Iterable[Acted] = (), *, is_whole: bool = False) -> None:
        """Lines from elsewhere are held to this brief: one that has been spoken since fails as a repeat."""
        self.brief = brief
        self.written: list[Written] = []
        self.refusals: list[ActionRejected] = []
        self.unfinished = ""
        self.is_whole = False
        self.is_personal = False  # its model was told about this child, so none of it may be kept
        try:
            for origin in lines:
                self._add(self._parsed(origin.line), origin)
        except Refused:
            return
        self.is_whole |= is_whole

    @property
    def lines(self) -> list[Acted]:
        return [each.origin for each in self.written]

    @property
    def wants_more(self) -> bool:
        return not self.is_whole and len(self.refusals) < _TRIES

    def carried_to(self, brief: Brief) -> "Draft":
        """For a brief with the same key, in a later turn. A half-written line comes too."""
        lines = [line.but(written="ahead") if line.written == "now" else line for line in self.lines]
        draft = Draft(brief, lines, is_whole=self.is_whole)
        draft.is_personal = self.is_personal
        if len(draft.written) == len(lines):
            draft.unfinished = self.unfinished
        return draft

    async def take(self, origin: Acted, lets_say: LineCheck, priority: Priority) -> bool:
        """Whether the line passed."""
        try:
            action, line = self._parsed_in_part(origin.line)
            if isinstance(action, Speech) and not await lets_say(action.text, priority):
                raise Refused("say only what is kind and safe")
        except Refused as refused:
            self.refusals.append(ActionRejected(line=origin.line, reason=str(refused)))
            return False
        self._add(action, origin.but(line=line))
        return True

    @property
    def _unused(self) -> list[type[Action]]:
        used = {type(each.action) for each in self.written}
        return [kind for kind in self.brief.kinds if kind not in used] if used else self.brief.kinds[:1]

    def _parsed_in_part(self, line: str) -> tuple[Action, str]:
        """A model that runs on, or ends with a question, is heard up to its last good sentence."""
        try:
            return self._parsed(line), line
        except Refused as refused:
            shorter = " ".join(sentences(line)[:-1])
            if str(refused) not in RUNS_ON or len(words(shorter)) <= _FEWEST_WORDS_WORTH_KEEPING:
                raise
        return self._parsed_in_part(shorter)

    def _parsed(self, line: str) -> Action:
        """A line that the model only copied is its author's."""
        limits = self.brief.limits
        action = parse_action(line, self._unused, limits)
        if not isinstance(action, Speech):
            return action
        if is_a_copy(action.text, limits):
            return action.but(by="author")
        return action.but(model_words=own_words(action.text, limits))

    def _add(self, action: Action, origin: Acted) -> None:
        self.written.append(Written(action, origin))
        last, unused = self.brief.last, self._unused
        is_decided = unused == [type(last)] and not isinstance(last, Speech)
        self.is_whole = action.is_last or not unused or is_decided
