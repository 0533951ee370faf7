"""Safety records, as a lesson hands them in."""

import time
import uuid

from edge_tutor.safeguarding.entry import Entry
from edge_tutor.safeguarding.records import Records

PASSPHRASE = "otter lantern quince marble"


def entry(record="note", heard="turnip", **changes):
    category = "hurt_by_someone" if record == "restricted" else "distress"
    usual = Entry(uuid.uuid4().hex, time.time(), record, category, False, heard, "", "", "")
    return usual._replace(**changes)


def saved(folder, record="note", heard="turnip", **changes):
    Records(folder).save(new := entry(record, heard, **changes))
    return new


def set_up_lead(folder, passphrase=PASSPHRASE):
    """Returns the recovery code."""
    lead = Records(folder).lead
    access = lead.set_up(passphrase)
    code = lead.unconfirmed_code(access)
    lead.confirm_code(access)
    return code


def heard_in(records, *, restricted=False):
    return sorted(note.heard for note in records.flags(restricted=restricted) if note.heard)


def opened(records, secret=PASSPHRASE):
    return records.opened_with(records.lead.unlock(secret))


def sealed_words(folder, secret=PASSPHRASE):
    return heard_in(opened(Records(folder), secret), restricted=True)
