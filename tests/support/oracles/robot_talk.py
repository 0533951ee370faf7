import re
from difflib import SequenceMatcher

from tests.support.sounds_of_words import dictionary, lone_phones, phones, the_only_named


def _likeness(name, bits):
    """A bit that is spelt for the voice may be in no dictionary, so its letters stand in for its sounds."""
    heard = [
        phone
        for bit in bits
        for phone in lone_phones(bit) or (phones(bit) if bit in dictionary() else bit.upper())
    ]
    by_ear = SequenceMatcher(None, phones(name), heard).ratio()
    return by_ear + SequenceMatcher(None, name, re.sub(r"\W", "", "".join(bits))).ratio() / 2


def robot_talk(seen):
    said = seen.spoken.partition("robot says: ")[2].rstrip(".")
    bits = said.split(", ")
    if len(sounds := lone_phones(said)) == len(bits):
        return the_only_named(seen, lambda name: phones(name) == sounds)
    best = max(_likeness(choice.value, bits) for choice in seen.board.choices)
    return the_only_named(seen, lambda name: _likeness(name, bits) == best)


ORACLES = {"robot talk": robot_talk}
