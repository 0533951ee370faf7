"""What an adult must know before a child sits down."""

from edge_tutor.problem import Problem
from edge_tutor.safety.records import Records
from edge_tutor.settings import Mode

_MODES = {
    "school": "School mode. Read the safety notes in the grown-ups' pages after each class.",
    "home": "Home mode. If a child tells of being hurt, or of a stranger or a secret, the tutor points them "
    "to an adult outside the home, and keeps no note and no words: you will not be told.",
    "guest": "Guest mode. Nothing is stored, not even safety notes.",
}


def briefing(mode: Mode, records: Records) -> str:
    told = f"{_MODES[mode]} The safety check misses things and is no emergency service: stay nearby."
    try:
        if mode != "guest" and not records.pin.is_set:
            told += "\nRestricted records have no PIN yet. Set one there, or with `edge-tutor notes pin`."
    except Problem as problem:  # the lesson can go on without them
        told += f"\n{problem}"
    return told
