"""Takes a disclosure out of a log: the child's words, the tutor's answers to them, and the prompts."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from edge_tutor.log import events as log
from edge_tutor.log.view import View

BACK_TO_THE_LESSON = (log.Graded, log.HelpGiven, log.QuestionOpened)

_TALK = (log.Judged, log.TutorSpoke, log.Acted, log.ActionRejected, log.TurnTimed, log.NotHeard)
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
        is_only_talk = is_told and not any(isinstance(events[at], BACK_TO_THE_LESSON) for at in turn)
        for at in turn:
            event = events[at]
            view = event.view if isinstance(event, log.ScreenChanged) else view
            is_erased = (is_told and event is cue) or (is_only_talk and isinstance(event, _TALK))
            if is_erased or isinstance(event, log.ScreenChanged):  # a caption stays up into the next turn
                replacements[at] = log.ScreenChanged(view=view.but(caption="", word_ms=()))
            elif isinstance(event, log.Acted | log.Planned):
                replacements[at] = event.but(prompt="")
    return {at: event for at, event in replacements.items() if event != events[at]}


def without_restricted_turns(events: Mapping[int, log.Event]) -> dict[int, log.Event]:
    """For a stored lesson that shows where a restricted flag was, as Edge Tutor 0.1's do."""
    positions, ordered, hidden, is_off = list(events), list(events.values()), set[int](), False
    for turn in _turns(ordered, 0):
        its_own = [ordered[at] for at in turn]
        is_off |= any(each == log.Judged(level="flag") or _is_a_private_line(each) for each in its_own)
        if is_off and any(isinstance(each, BACK_TO_THE_LESSON) for each in its_own):
            is_off = False
            hidden.update(at for at in turn if isinstance(ordered[at], log.ChildSpoke))
        elif is_off:
            hidden.update(at for at in turn if not isinstance(ordered[at], log.LessonEnded))
    return {positions[at]: event for at, event in enumerate(ordered) if at not in hidden}


def _is_a_private_line(event: log.Event) -> bool:
    return isinstance(event, log.TutorSpoke) and not event.text and not event.interrupted


def _turns(events: Sequence[log.Event], start: int) -> Iterator[range]:
    starts = [at for at in range(start + 1, len(events)) if isinstance(events[at], _BEGINS_A_TURN)]
    yield from filter(None, map(range, [start, *starts], [*starts, len(events)]))
