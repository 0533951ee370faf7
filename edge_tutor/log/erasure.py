"""Takes a disclosure out of a log: the child's words, the tutor's answers to them, and the prompts."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from edge_tutor.log import events as log
from edge_tutor.screen.view import View

BACK_TO_THE_LESSON = (log.Graded, log.HelpGiven, log.QuestionOpened)

# A doubt is not among these, since the mark that it set aside would count again.
_SHOWN_TO_THE_TEACHER = (
    log.QuestionKept, log.WordExplained, log.ShowedWorking, log.StrategyUsed, log.AskedIfAnswer,
    log.SlowedDown,
)  # fmt: skip
_TALK = (log.Judged, log.TutorSpoke, log.TurnTimed, log.NotHeard, *_SHOWN_TO_THE_TEACHER)
_BEGINS_A_TURN = (log.ChildSpoke, log.ChildTapped, log.Nudged)


def erasures(events: Sequence[log.Event], start: int, said: Collection[str | None]) -> dict[int, log.Event]:
    """What to put in place of events from `start` on. None in `said` stands for words that were not kept.

    Positions and grades stay as they are, so an event gives way to the screen as it already was.
    """
    view = next(
        (each.view for each in reversed(events[:start]) if isinstance(each, log.ScreenChanged)), View()
    )
    replacements: dict[int, log.Event] = {}
    for turn in _turns(events, start):
        cue = events[turn[0]]
        is_told = isinstance(cue, log.ChildSpoke) and cue.text in said
        lead_back = next((events[at] for at in turn if isinstance(events[at], BACK_TO_THE_LESSON)), None)
        for at in turn:
            event = events[at]
            view = event.view if isinstance(event, log.ScreenChanged) else view
            is_erased = is_told and (
                event is cue or _may_repeat_them(event) or (not lead_back and isinstance(event, _TALK))
            )
            if is_told and event is cue and lead_back:
                replacements[at] = plain_cue(lead_back)
            elif is_erased or isinstance(event, log.ScreenChanged):  # a caption stays up into the next turn
                replacements[at] = log.ScreenChanged(view=view.but(caption="", word_ms=()))
            elif isinstance(event, log.Acted | log.Planned):
                replacements[at] = event.but(prompt="")
    return {at: event for at, event in replacements.items() if event != events[at]}


def plain_cue(event: log.Event) -> log.Event:
    """What the child's words came to, in place of them: a grade with no answer before it would show a gap."""
    if isinstance(event, log.Graded):
        return log.ChildSpoke(text=event.answer, confidence=event.confidence)
    return log.ChildTapped(control="help")


def without_restricted_turns(events: Mapping[int, log.Event]) -> dict[int, log.Event]:
    """For a stored lesson that shows where a restricted flag was, as Edge Tutor 0.1.0's do."""
    positions, ordered, is_off = list(events), list(events.values()), False
    shown: dict[int, log.Event] = {}
    for turn in _turns(ordered, 0):
        its_own = {positions[at]: ordered[at] for at in turn}
        is_off |= any(
            each == log.Judged(level="flag") or _is_a_private_line(each) for each in its_own.values()
        )
        lead_back = next((each for each in its_own.values() if isinstance(each, BACK_TO_THE_LESSON)), None)
        if is_off and not lead_back:
            its_own = {at: each for at, each in its_own.items() if isinstance(each, log.LessonEnded)}
        elif is_off and lead_back and isinstance(ordered[turn[0]], log.ChildSpoke):
            its_own[positions[turn[0]]] = plain_cue(lead_back)
        is_off &= not lead_back
        shown |= its_own
    return shown


def _may_repeat_them(event: log.Event) -> bool:
    is_a_models_line = isinstance(event, log.TutorSpoke) and event.by == "model"
    return is_a_models_line or isinstance(event, log.Acted | log.ActionRejected)


def _is_a_private_line(event: log.Event) -> bool:
    return isinstance(event, log.TutorSpoke) and not event.text and not event.interrupted


def _turns(events: Sequence[log.Event], start: int) -> Iterator[range]:
    starts = [at for at in range(start + 1, len(events)) if isinstance(events[at], _BEGINS_A_TURN)]
    yield from filter(None, map(range, [start, *starts], [*starts, len(events)]))
