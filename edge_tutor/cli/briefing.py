"""What an adult must know before a child sits down."""

from edge_tutor.config.settings import Mode
from edge_tutor.deploy.set_up import set_up_lines
from edge_tutor.safeguarding.records import Records

_MODES = {
    "school": "School mode. Read the safety notes in the grown-ups' pages after each class.",
    "home": "Home mode. If a child tells of being hurt, of a stranger or a secret, or of a worry about home, "
    "the tutor points them to an adult whom they trust, and keeps no note and no words: "
    "you will not be told.",
    "guest": "Guest mode. Nothing is stored, not even safety notes.",
}


def briefing(mode: Mode, records: Records) -> str:
    told = f"{_MODES[mode]} The safety check misses things and is no emergency service: stay nearby."
    if mode == "guest":
        return told
    lines = [told, *records.troubles()]
    lines += filter(None, (records.loss(restricted=each).report for each in (False, True)))
    return "\n".join(dict.fromkeys([*lines, *set_up_lines()]))
