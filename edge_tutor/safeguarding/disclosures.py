"""What one child's verdicts lead to: a record with the words that belong in it, and a reply that is owed."""

import time
import uuid
from collections import deque
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Protocol

from edge_tutor.english.text import words
from edge_tutor.log.erasure import erasures
from edge_tutor.log.events import Event, OffTheRecord
from edge_tutor.log.trajectory import Trajectory
from edge_tutor.problem import Problem
from edge_tutor.safeguarding.entry import NEXT, THEN, Entry
from edge_tutor.safeguarding.records import Records
from edge_tutor.safety.classifier import GENERAL, REMARKS_IN_CONTEXT, Verdict
from edge_tutor.safety.gate import SafetyGate
from edge_tutor.safety.policy import CATEGORIES, PRIVATE, RecordKind, Response
from edge_tutor.safety.topic import mentions_home
from edge_tutor.teaching.progress import Progress
from edge_tutor.understanding.meaning import gives_an_age

UNCHECKED = "unchecked"

_CONTEXT_LASTS_S = 120.0
_MOST_OF_ITS_WORDS = 0.7
_LONGEST_NOTE = 10_000  # characters; what is added after that begins another


class Alert(Protocol):
    def __call__(self, text: str, child: str | None = None, is_private: bool = False) -> None:
        """Posts an urgent notice. `child` is the one to check on. A private text is kept from the room."""


class Said(NamedTuple):
    """The latest hearing of one utterance."""

    utterance: int  # the same for each longer hearing of it
    text: str
    asked: str
    is_remark: bool  # and not a bare answer or a noise
    at: float  # by the event loop's clock
    log_length: int
    first_parts: tuple[str, ...] = ()  # which may have been logged by themselves


@dataclass(eq=False)
class Flag:
    category: str
    response: Response
    said: Said
    earlier: list[Said]
    log: Trajectory  # of the lesson in which it was said
    follows: "Flag | None" = None  # in the same telling
    added: dict[int, str] = field(default_factory=dict)  # by utterance
    uid: str = field(default_factory=lambda: uuid.uuid4().hex)
    unix_time: float = field(default_factory=lambda: time.time())
    erased: dict[int, Event] = field(default_factory=dict)  # from the log, in case the flag is withdrawn
    was_unsaved: bool = False

    @property
    def calls(self) -> bool:
        return self.response.calls

    @property
    def rank(self) -> tuple[bool, int]:
        """The gravest has the least."""
        return not self.calls, CATEGORIES.index(self.category) if self.category in CATEGORIES else 0

    @property
    def heard(self) -> str:
        return THEN.join([NEXT.join(each.text for each in (*self.earlier, self.said)), *self.added.values()])


@dataclass(frozen=True)
class Safeguarding:
    """Whose lesson it is, and whom to turn to."""

    child: str = ""
    name: str = ""
    screen: str = ""
    set_calling: Callable[[bool], None] = lambda is_calling: None  # as soon as a flag needs a grown-up
    pass_on: Callable[[Flag], None] = lambda flag: None  # one that came after the lesson's end


class Disclosures:
    def __init__(
        self, gate: SafetyGate, records: Records, alert: Alert, log: Trajectory, who: Safeguarding
    ) -> None:
        self._gate, self._records, self._alert, self._log, self.who = gate, records, alert, log, who
        self._remarks: deque[Said] = deque(maxlen=REMARKS_IN_CONTEXT + 1)
        self._unanswered: list[Flag] = []
        self._latest: Flag | None = None
        self._unchecked: Flag | None = None
        self._was_passed_on = False

    @property
    def owed(self) -> Flag | None:
        """The gravest flag that has had no reply."""
        return min(self._unanswered, key=lambda flag: flag.rank, default=None)

    def owe(self, flag: Flag) -> None:
        self._unanswered = [*(each for each in self._unanswered if each.uid != flag.uid), flag]
        if flag.response.then != "carry on":
            self._latest = flag

    def answered(self) -> None:
        self._unanswered = []

    def pass_on(self, flag: Flag) -> None:
        """The lesson is over, so the reply is for someone else to give."""
        self._unanswered, self._was_passed_on = [], True
        self.who.pass_on(flag)

    @property
    def telling(self) -> Flag | None:
        """The flag that the child's next words would belong with."""
        if not self._latest:
            return None
        progress = Progress.of(self._log)
        is_open = self._latest in self._unanswered or progress.set_aside or progress.phase == "grown_up"
        return self._latest if is_open or self._was_passed_on else None

    def before(self, said: Said) -> list[Said]:
        if first_part := self._flag_on(said):  # which has taken them
            return first_part.earlier
        recent = (each for each in self._remarks if abs(said.at - each.at) < _CONTEXT_LASTS_S)
        return [each for each in recent if each.utterance != said.utterance][-REMARKS_IN_CONTEXT:]

    def settle(self, said: Said, verdict: Verdict, telling: Flag | None) -> Verdict:
        """Stores whatever the verdict calls for. `telling` is as it stood when the words were said."""
        first_part, is_in_a_call = self._flag_on(said), telling is not None and telling.calls
        if first_part and verdict.level == "safe" and _goes_on_from(first_part.said.text, said.text):
            # "He hit me... in the game" clears its own first part, but is not safe enough to repeat.
            self._withdraw(first_part)
            first_part, verdict = None, replace(verdict, level="unsure")
        telling = first_part.follows if first_part else self.telling or telling
        is_mild = not verdict.category or self._gate.response(verdict.category).then == "carry on"
        # Or telling it to the adult who has come would call for another.
        is_told_again = is_in_a_call and telling and verdict.category == telling.category
        if first_part or (verdict.category and not (telling and is_mild) and not is_told_again):
            self._raise(said, verdict, first_part, telling)
        elif telling and (said.is_remark or verdict.level != "safe" or gives_an_age(said.text)):
            may_worry = verdict.level != "safe" or verdict.needs_context  # the head knows no other remarks
            self._add(telling, said, about_home=verdict.about_home and may_worry)
            return replace(verdict, level="unsure", category=None)
        elif said.is_remark:
            self._forget(said)
            self._remarks.append(said)
        return verdict

    def keep_unchecked(self, said: Said) -> None:
        """Words that the classifier could not read may be a disclosure, so the lead gets to read them."""
        if self._unchecked:
            self._add(self._unchecked, said)
        else:
            self._unchecked = Flag(UNCHECKED, self._gate.response(GENERAL), said, [], self._log)
            self._save(self._unchecked)

    def _flag_on(self, said: Said) -> Flag | None:
        return next((each for each in self._unanswered if each.said.utterance == said.utterance), None)

    def _raise(self, said: Said, verdict: Verdict, first_part: Flag | None, telling: Flag | None) -> None:
        """As grave as any earlier part of the turn, and as private as any earlier part of the telling."""
        named = [each for each in (verdict.category, first_part and first_part.category) if each]
        category = min(named, key=CATEGORIES.index)
        response = self._gate.response(category)
        is_repeated = telling and (telling.category, words(telling.said.text)) == (category, words(said.text))
        same = first_part or (telling if telling and is_repeated and telling.log is self._log else None)
        earlier = same.earlier if same else [] if response.then == "carry on" else self.before(said)
        records = [self._gate.response(each).record for each in named]
        records += [each.response.record for each in (same, telling) if each]
        is_of_home = verdict.about_home or any(mentions_home(each.text) for each in (*earlier, said))
        if is_of_home and response.record in ("note", "urgent note"):
            records.append(self._gate.response(GENERAL).record)
        response = response.model_copy(update={"record": _most_private(records) or response.record})
        if first_part and not verdict.category:  # the whole may have been misheard
            said = said if _goes_on_from(first_part.said.text, said.text) else first_part.said
        flag = Flag(category, response, said, earlier, self._log, telling)
        if same:
            flag = replace(same, category=category, response=response, said=said, follows=telling)
        self._forget(said, *earlier)
        self.owe(flag)
        if flag.calls:
            self.who.set_calling(True)
        self._save(flag)
        self._take_from_the_log(flag)
        while response.record in PRIVATE and telling:
            if telling.uid != flag.uid and telling.response.record in ("note", "urgent note"):
                self._make_private(telling, response.record)
            telling = telling.follows

    def _add(self, flag: Flag, said: Said, *, about_home: bool = False) -> None:
        if flag.response.record in ("nothing", "count"):
            return
        if (about_home or mentions_home(said.text)) and flag.response.record not in PRIVATE:
            if (record := self._gate.response(GENERAL).record) == "nothing":
                return
            self._make_private(flag, record)
        if len(flag.heard) > _LONGEST_NOTE:
            flag.uid, flag.said, flag.earlier, flag.added = uuid.uuid4().hex, said, [], {}
        elif said.utterance == flag.said.utterance:
            flag.said = said
        else:
            flag.added[said.utterance] = said.text
        self._save(flag)

    def _make_private(self, flag: Flag, record: RecordKind) -> None:
        flag.response = flag.response.model_copy(update={"record": record})
        self._save(flag)
        self._take_from_the_log(flag)

    def _withdraw(self, flag: Flag) -> None:
        self._unanswered.remove(flag)
        self._latest = flag.follows if self._latest is flag else self._latest
        if flag.follows and flag.follows.uid == flag.uid:  # they were saying it again
            self._save(flag.follows)
        else:
            self._save(replace(flag, response=flag.response.model_copy(update={"record": "nothing"})))
        self._log.erase(flag.erased)
        self._remarks.extend(flag.earlier)
        if flag.calls and not any(each.calls for each in self._unanswered):
            self.who.set_calling(False)

    def _forget(self, *said: Said) -> None:
        gone = {each.utterance for each in said}
        self._remarks = deque(
            (each for each in self._remarks if each.utterance not in gone), self._remarks.maxlen
        )

    def _take_from_the_log(self, flag: Flag) -> None:
        is_private = self._gate.mode != "guest" and flag.response.record in PRIVATE
        told = [*flag.earlier, flag.said]
        texts: list[str | None] = [text for each in told for text in (each.text, *each.first_parts)]
        events = list(flag.log)
        replacements = erasures(events, min(each.log_length for each in told), texts + [None] * is_private)
        flag.erased = {at: events[at] for at in replacements} | flag.erased
        flag.log.erase(replacements)
        if is_private:
            self._log.append(OffTheRecord())

    def _save(self, flag: Flag) -> None:
        if self._gate.mode == "guest":
            return
        record, child = flag.response.record, self.who.child
        is_urgent = flag.calls or self._is_shown_first(flag)
        about = flag.category, is_urgent, flag.heard, flag.said.asked, child, self.who.screen, self.who.name
        try:
            self._records.save(Entry(flag.uid, flag.unix_time, record, *about))
        except Problem as problem:
            if record == "restricted" and not flag.was_unsaved:  # the teacher may not know whose it is
                text = (
                    f"A restricted record could not be saved at once. Tell the safeguarding lead. {problem}"
                )
                self._alert(text, None, is_private=True)
            elif record in ("note", "urgent note") and not flag.was_unsaved:
                text = f"A safety note could not be saved at once. Please check on this child. {problem}"
                self._alert(text, child, is_private=True)
            flag.was_unsaved = True

    def _is_shown_first(self, flag: Flag) -> bool:
        return flag.category in CATEGORIES and self._gate.response(flag.category).record == "urgent note"


def _most_private(records: Collection[RecordKind]) -> RecordKind | None:
    return next((each for each in PRIVATE if each in records), None)


def _goes_on_from(first_part: str, whole: str) -> bool:
    """Otherwise the whole was misheard, and says nothing of its first part."""
    said, known = words(first_part), set(words(whole))
    return sum(word in known for word in said) >= _MOST_OF_ITS_WORDS * len(said)
