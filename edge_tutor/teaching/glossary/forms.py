"""The words that a word may be a form of, by spelling alone. The glossary says which of them exist."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from edge_tutor.english.text import words

WordClass = Literal["noun", "verb", "other"]

_IRREGULAR_VERBS = """
ate:eat eaten:eat began:begin begun:begin bent:bend bit:bite bitten:bite blew:blow blown:blow bought:buy
broke:break brought:bring built:build came:come caught:catch chose:choose chosen:choose crept:creep
dealt:deal did:do done:do drank:drink drawn:draw drew:draw driven:drive drove:drive dug:dig fallen:fall
fed:feed fell:fall felt:feel flew:fly flown:fly forbade:forbid forbidden:forbid forgot:forget
forgotten:forget found:find froze:freeze gave:give given:give gone:go got:get grew:grow grown:grow
heard:hear held:hold hid:hide hidden:hide hung:hang kept:keep knelt:kneel knew:know known:know laid:lay
leapt:leap learnt:learn led:lead lent:lend lit:light lying:lie made:make meant:mean met:meet paid:pay
ran:run rang:ring rebuilt:rebuild remade:remake ridden:ride rode:ride rung:ring said:say sang:sing sank:sink
sat:sit saw:see seen:see sent:send shaken:shake shone:shine shook:shake shot:shoot shown:show shrank:shrink
shrunk:shrink slept:sleep slid:slide smelt:smell sold:sell spelt:spell spent:spend spilt:spill spoke:speak
spoken:speak sprang:spring spun:spin stole:steal stood:stand stung:sting sung:sing sunk:sink swam:swim
swept:sweep swum:swim swung:swing taken:take taught:teach thought:think threw:throw thrown:throw told:tell
took:take tore:tear understood:understand undid:undo undone:undo went:go wept:weep woke:wake woken:wake
won:win wore:wear worn:wear written:write wrote:write
"""
_IRREGULAR_NOUNS = """
calves:calf children:child feet:foot geese:goose halves:half knives:knife leaves:leaf loaves:loaf men:man
mice:mouse oxen:ox scarves:scarf shelves:shelf snowmen:snowman teeth:tooth wolves:wolf women:woman
"""
_PARTICIPLES = frozenset({"begun", "done", "gone", "rung", "shrunk", "sung", "sunk", "swum", "undone"})
# These can take the usual ending too, or look as if they had: "learned", "seed", "leafs".
_ALSO_REGULAR = frozenset(
    words("hang kneel leap learn lie light ring see shine show smell spell spill wake leaf loaf man")
)
_TABLES: dict[WordClass, str] = {"verb": _IRREGULAR_VERBS, "noun": _IRREGULAR_NOUNS}
_IRREGULAR = {
    pair.partition(":")[0]: (pair.partition(":")[2], word_class)
    for word_class, table in _TABLES.items()
    for pair in table.split()
}
# An ending goes only on some classes of word, so "corner" is not built on "corn", nor "wicked" on "wick".
_ENDINGS: dict[str, tuple[WordClass, ...]] = {
    "'s": ("noun",),
    "s": ("noun", "verb"),
    "es": ("noun", "verb"),
    "ed": ("verb",),
    "ing": ("verb",),
    "er": ("other",),
    "est": ("other",),
    "ly": ("other",),
}
_DOUBLES_ITS_LAST_LETTER = re.compile("(qu|[^aeiou])*[aeiou][^aeiouwxy]")
_TAKES_ES = re.compile(".*(s|x|z|ch|sh|o|i)")


class WordStem(NamedTuple):
    word: str
    classes: tuple[WordClass, ...]

    @property
    def is_inflected(self) -> bool:
        return "other" not in self.classes


def stems_of(phrase: str) -> Iterator[WordStem]:
    """In a phrase, the first word or the last may have the ending: "taking away", "number lines"."""
    first, _, rest = phrase.partition(" ")
    if not rest:
        yield from _stems(phrase)
        return
    before, _, last = phrase.rpartition(" ")
    yield from (stem._replace(word=f"{stem.word} {rest}") for stem in _stems(first))
    yield from (stem._replace(word=f"{before} {stem.word}") for stem in _stems(last))


def irregular_for(word: str) -> tuple[str, str] | None:
    """For a child's "creeped" or "mouses": the word that it is built on, and the form that English uses."""
    ending = next((each for each in ("ed", "es", "s") if word.endswith(each)), "")
    word_class = "verb" if ending == "ed" else "noun"
    bases = {stem.word for stem in _stems(word) if ending and word not in _IRREGULAR} - _ALSO_REGULAR
    forms = [
        (base, form) for form, (base, kind) in _IRREGULAR.items() if base in bases and kind == word_class
    ]
    return min(
        forms, key=lambda pair: pair[1] in _PARTICIPLES or pair[1].endswith(("en", "wn")), default=None
    )


def _stems(word: str) -> Iterator[WordStem]:
    if word in _IRREGULAR:
        base, word_class = _IRREGULAR[word]
        yield WordStem(base, (word_class,))
    for ending, classes in _ENDINGS.items():
        stem = word.removesuffix(ending)
        if stem != word and len(stem) > 1 and re.search("[aeiouy]", stem):
            yield from (WordStem(base, classes) for base in _as_first_spelt(stem, ending))


def _as_first_spelt(stem: str, ending: str) -> list[str]:
    if ending in ("s", "'s"):
        return [] if stem.endswith("s") and ending == "s" else [stem]
    if ending == "es" and not _TAKES_ES.fullmatch(stem):
        return []
    if stem.endswith("i") and ending != "ing":
        return [f"{stem[:-1]}y", f"{stem}e", stem]
    if ending == "es":
        return [stem]
    if ending == "ly":
        return [stem, f"{stem}le"]
    if _DOUBLES_ITS_LAST_LETTER.fullmatch(stem):  # so "hoping" is from "hope" alone
        return [f"{stem}e"]
    return [stem, f"{stem}e", *([stem[:-1]] if stem[-1] == stem[-2] else [])]
