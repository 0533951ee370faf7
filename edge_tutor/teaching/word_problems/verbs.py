"""What a clause's verb does to an amount. It words a story's help, and never chooses the operation."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from edge_tutor.english.numbers import numbers_in
from edge_tutor.english.text import words

Direction = Literal[1, 0, -1]  # the amount grows, may do either, or shrinks

_GAINING = """add appear arrive bake build/built catch/caught collect draw/drew/drawn earn find/found gain
gather grow/grew/grown hatch join land make/made paint plant receive save score win/won"""
_LOSING = """break/broke/broken burn/burnt burst crack delete die disappear donate drink/drank/drunk
eat/ate/eaten escape lose/lost melt pop remove sell/sold sink/sank spend/spent spill/spilt use"""
_EITHER = """blow/blew/blown borrow bring/brought buy/bought climb come/came crawl cut drive/drove drop
fall/fell/fallen float fly/flew/flown get/got give/gave/given go/went/gone hand hop jump leave/left lend/lent
move pay/paid pick place pour put return roll run/ran send/sent share steal/stole/stolen swim/swam
take/took/taken throw/threw/thrown walk wash"""
_OTHER = """cost contain count do/did/done finish hold/held keep/kept live need own play read remain see/saw
sit/sat spot stand/stood start want weigh write/wrote"""
_HELPING = frozenset(words("am is are was were be been has have had having will would can could there's"))
_BEFORE_A_NOUN = frozenset(words("a an the his her my our their its each every"))
_BEFORE_A_PLURAL = frozenset(words("many more of some few"))
_NOT_HAPPENING = frozenset(words("to not didn't doesn't don't never"))


class Change(NamedTuple):
    verb: str  # as the story has it
    direction: Direction


def _forms(entry: str) -> list[str]:
    base, *irregular = entry.split("/")
    stem = base.removesuffix("e")
    third = "flies" if base == "fly" else base + ("es" if base.endswith(("ch", "sh", "o")) else "s")
    endings = ("ing",) if irregular else ("ing", "ed")
    return [base, third, *irregular, *(each + end for each in (stem, base + base[-1]) for end in endings)]


_KINDS: dict[str, Direction] = {_GAINING: 1, _LOSING: -1, _EITHER: 0}
_DIRECTIONS = {form: way for kind, way in _KINDS.items() for entry in kind.split() for form in _forms(entry)}
_BASES = {
    form: entry.split("/")[0]
    for kind in (*_KINDS, _OTHER)
    for entry in kind.split()
    for form in _forms(entry)
}


def base_of(word: str) -> str:
    """As "see" for "saw". A word that is no known verb is unchanged."""
    return _BASES.get(word, word)


def is_verb(said: Sequence[str], at: int) -> bool:
    """Words such as "plants" and "leaves" are nouns where they are counted."""
    word, before = said[at], said[at - 1] if at else ""
    if word in _HELPING:
        return True
    if before in _BEFORE_A_NOUN - {"each", "her"}:
        return False
    if word.endswith("s") and not {"one", "1"}.intersection(said[max(0, at - 2) : at]):
        counted = said[max(0, at - 1 - (not before.endswith("s"))) : at]
        if before in _BEFORE_A_PLURAL or any(number > 1 for number in numbers_in(" ".join(counted))):
            return False
    return word in _BASES or (word.endswith("ed") and word not in ("red", "bed", "hundred", "shed", "seed"))


def has_verb(said: Sequence[str]) -> bool:
    return any(is_verb(said, at) for at in range(len(said)))


def is_helping(word: str) -> bool:
    return word in _HELPING


def change_in(said: Sequence[str]) -> Change | None:
    """None if the words tell how things stand, or what has not happened."""
    for at, word in enumerate(said):
        stays = word == "left" and not _HELPING.isdisjoint(said[:at])  # "has 5 left"
        stays |= word == "got" and not {"has", "have"}.isdisjoint(said[:at])
        if word not in _DIRECTIONS or stays or not is_verb(said, at):
            continue
        if not _NOT_HAPPENING.isdisjoint(said[max(0, at - 1) : at]):
            continue
        if direction := _DIRECTIONS[word]:
            return Change(word, direction)
        if particle := next((each for each in said[at:] if each in ("away", "off")), None):
            return Change(f"{word} {particle}", -1)
        verb = (
            " ".join(said[at : at + 2]) if not {"in", "on", "out"}.isdisjoint(said[at + 1 : at + 2]) else word
        )
        return Change(verb, 0 if {"more", "another"}.isdisjoint(said) else 1)
    return None
