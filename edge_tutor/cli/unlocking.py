"""Asks for the teacher's PIN and the lead's passphrase: at a terminal, or a line each from standard input."""

import sys
from collections.abc import Callable
from functools import partial
from getpass import getpass
from typing import TextIO

from edge_tutor.config.settings import home
from edge_tutor.problem import Problem
from edge_tutor.safeguarding.lead import MIN_PASSPHRASE_CHARACTERS, NO_LEAD, LeadAccess
from edge_tutor.safeguarding.records import Records
from edge_tutor.storage.auth.pin import Pin

_MOST_BYTES = 1000
_KEEP_IT = "Keep this recovery code away from the device; it is shown only now:"


class _NothingTyped(Problem):
    pass


def ask(prompt: str) -> str:
    try:
        if sys.stdin and sys.stdin.isatty():
            return getpass(f"{prompt}: ", sys.stderr)
        print(f"{prompt}:", file=sys.stderr, flush=True)
        if sys.stdin and (line := sys.stdin.buffer.readline(_MOST_BYTES)):
            return line.decode(errors="replace").strip()
    except (EOFError, UnicodeError):
        pass
    raise _NothingTyped("Nothing was typed. Run this in a terminal, or give each answer on standard input.")


def ask_for_teachers_pin(*, will_change_it: bool = False) -> None:
    """If one is set."""
    pin = Pin(home())
    if pin.is_set and pin.check(ask("Teacher's PIN")).is_by_code and not will_change_it:
        print("The recovery code works once, to choose a new PIN.", file=sys.stderr)
        choose_pin(sys.stderr)


def choose_pin(told_on: TextIO) -> None:
    pin = Pin(home())
    checked = pin.set(_typed_twice("New PIN, of 4 to 12 digits"))
    print(f"The PIN is set. {_KEEP_IT} {checked.unconfirmed_code}", file=told_on, flush=True)
    pin.confirm_code(checked.stamp)


def ask_for_leads_secret(records: Records) -> str:
    if not records.lead.has_any_secret:
        raise Problem(NO_LEAD)
    lock = records.lead.lock
    return ask(f"Safeguarding lead's {'PIN' if lock and lock.secret == 'pin' else 'passphrase'}")


def unlocked_by_lead() -> Records:
    records = Records(home())
    access = records.lead.unlock(ask_for_leads_secret(records))
    if access.needs_a_passphrase:
        why = "The recovery code works once" if access.is_by_code else "A PIN is too easy to guess"
        print(f"{why}, so choose a passphrase now.", file=sys.stderr)
        try:
            access = choose_passphrase(records, partial(records.lead.change_passphrase, access), sys.stderr)
        except _NothingTyped:
            if access.is_by_code:
                raise
            # A script that has only the PIN must not leave a record unread.
            print("They are still under the PIN. Run `edge-tutor notes pin`.", file=sys.stderr)
    return records.opened_with(access)


def choose_passphrase(records: Records, set_it: Callable[[str], LeadAccess], told_on: TextIO) -> LeadAccess:
    access = set_it(_typed_twice(f"New passphrase, of {MIN_PASSPHRASE_CHARACTERS} characters or more"))
    code = records.lead.unconfirmed_code(access)
    print(f"The passphrase is set. {_KEEP_IT} {code}", file=told_on, flush=True)
    records.lead.confirm_code(access)
    return access


def _typed_twice(prompt: str) -> str:
    if (typed := ask(prompt)) != ask("The same again"):
        raise Problem("The two differ, so nothing was changed. Type the same one twice.")
    return typed
