"""Leaves out of an exported lesson the restricted turns that Edge Tutor 0.1 stored."""

from collections.abc import Sequence

from edge_tutor.log import events as log
from edge_tutor.log.erasure import without_restricted_turns
from edge_tutor.screen.view import View
from edge_tutor.storage.store import Store
from edge_tutor.teaching.learner import MARKING

_SIGNS = ('"level":"flag"', '"tutor_spoke","text":""')  # a lesson with neither need not be parsed
_KEPT = (*MARKING, "turn_reopened")  # so that mastery comes out the same on the other device
_TELLING = (log.Judged(level="flag"), log.SetAside(record="restricted"))


def exportable(store: Store, texts: Sequence[str]) -> Sequence[str]:
    """A lesson's stored events, each at its own position. One that goes gives way to the screen as it was."""
    if not any(sign in text for text in texts for sign in _SIGNS):
        return texts
    events = {at: store.parsed(log.EVENT_CODEC.validate_json, text) for at, text in enumerate(texts)}
    shown, filled, view = without_restricted_turns(events), list(texts), View()
    for at, event in events.items():
        if event.type not in _KEPT and (at not in shown or event in _TELLING):
            filled[at] = log.ScreenChanged(view=view.but(caption="", word_ms=())).model_dump_json()
        elif isinstance(event, log.ScreenChanged):
            view = event.view
    return filled
