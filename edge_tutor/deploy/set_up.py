"""What an adult has yet to set up, and the code that lets them. The installer runs it as a program."""

from edge_tutor.config.settings import home
from edge_tutor.problem import Problem
from edge_tutor.safeguarding.records import Records
from edge_tutor.safeguarding.set_up_code import SetUpCode
from edge_tutor.storage.auth.pin import Pin

_NO_PIN = "The grown-ups' pages have no PIN yet. Tap the Grown-ups padlock to choose one."
_NO_LEAD = (
    "No safeguarding lead is set up. Restricted records are kept, and no page or command shows them, but "
    "anyone who can read this account's files could. The lead chooses a passphrase under Grown-ups, then "
    "Safety, or with `edge-tutor notes pin`."
)
_UNDER_A_PIN = (
    "Restricted records are still under the lead's PIN, which anyone with a copy of the file could guess. "
    "Ask the lead to open them, and choose a passphrase."
)


def set_up_lines(*, always_with_code: bool = False) -> list[str]:
    told = []
    try:
        lock = Records(home()).lead.lock
        told += [_NO_PIN] * (not Pin(home()).is_set) + [_NO_LEAD] * (not lock)
        if told or always_with_code:
            told.append(f"The set-up code is {SetUpCode(home()).to_show()}. Keep it from the children.")
        if lock and lock.secret == "pin":
            told.append(_UNDER_A_PIN)
    except Problem as problem:  # a lesson can go on
        told.append(str(problem))
    return told


if __name__ == "__main__":
    for line in set_up_lines():
        print(line)
