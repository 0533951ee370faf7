"""Which letters spell which sound, where in a word, and from which stage."""

import re
from typing import NamedTuple

from edge_tutor.english.speech_sounds import SOUNDS

SILENT = ""
SHORT_VOWELS = frozenset("aeiou")
LONG_VOWELS = frozenset(["ai", "ee", "igh", "oa", "oo", "yoo"])
LETTER_NAME_SOUNDS = {"a": "ai", "e": "ee", "i": "igh", "o": "oa", "u": "yoo", "r": "ar"}
VOWELS = SHORT_VOWELS | LONG_VOWELS | {"uu", "ow", "oi", "aw", "ar", "or", "er", "air", "ear"}


class Spelling(NamedTuple):
    letters: str
    sound: str
    phones: tuple[tuple[str, ...], ...]  # as the dictionary may write it; "AH0" is only ever unstressed
    place: re.Pattern[str]  # matches the letters where they can spell it
    stage: str
    is_unusual: bool


# An entry is `letters=sound`, or letters that name their own sound. Around the letters, `before<` and
# `>after` are patterns that their neighbours must match. `:PHONES` replaces those of the sound.
_CONSONANT = "[b-df-hj-np-tvz]"
_THEN_E = f">(?:{_CONSONANT}|th|st)e"
_TAUGHT = {
    "first letters": "s a t p i n m d",
    "more letters": "g o o>[^r]=o:AO c=k k ck=k e u r",
    "most letters": "h b f l ff=f ll=l ss=s bb=b dd=d gg=g mm=m nn=n pp=p rr=r tt=t",
    "all letters": "j v w x y z zz=z qu",
    "digraphs": "ch sh th th=dh ng n>k=ng wh=w",
    "endings": "s>$=z tch=ch ed>$=d ed>$=t e>[ds]$=i:IH0,AH0 '=",
    "final e": f"a{_THEN_E}=ai e{_THEN_E}=ee i{_THEN_E}=igh o{_THEN_E}=oa u{_THEN_E}=oo u{_THEN_E}=yoo "
    f"{_CONSONANT}<e= [aeiou]<s>[ei]=z",
    "vowel teams": "ai ay=ai ee ea>(?!r)=ee oa [aeiour]<se>$=s [aeiour]<se>$=z [aeiou]<ze>$=z [aeiour]<ve=v",
    "vowels with r": "ar or er ir=er ur=er air ear ear=ear:IY_R eer=ear ore=or oar=or are=air [iu]<re=r:ER,R",
    "more teams": "oo oo=uu ou=ow ow ow=oa oi oy=oi igh ie=igh ie=ee y=igh aw aw=aw:AA au=aw au=aw:AA ew=oo "
    "ew=yoo ue=oo ue=yoo ui=oo oe=oa ea=e a>l[lt]=aw a>l[lt]=aw:AA al>k=aw al>k=aw:AA o>(?:l[dlt]|st)=oa "
    "i>[nl]d=igh kn=n wr=r mb=m oor=or ou<r=r:ER",
    "two syllables": "y=ee ey=ee [^aeiou]<le=l:AH0_L,L c>[eiy]=s g>[eiy]=j ce=s ge=j dge=j dg=j cc=k s=z "
    "se=s se=z ve=v n>[gck]=ng a=ai e=ee i=igh o=oa u=oo u=yoo a=u:AH0 e=u:AH0 i=u:AH0 o=u:AH0 a=i:IH0 "
    "e=i:IH0 or=er:ER0 ar=er:ER0 a>r=a:EH err=er urr=er",
    "longer words": "ph=f ti>[aeo]=sh ti>o=ch ci>[aeo]=sh ssi=sh si>o=sh si>o=sh:ZH s>u=sh:ZH t>u=ch ure=er "
    "ou=u:AH0 i=ee u=u:Y_AH0 x=x:G_Z",
}
# Too rare for a lesson of their own. A child who reads this well can try another sound and hear the word.
_UNUSUAL = {
    "two syllables": "[wu]<a=o:AA,AO [wu]<ar=or w<or=er [pbf]<u=uu o>(?:[nmv]|th)=u ear=air our=or ear=er",
    "longer words": "ea=ai ey=ai ei=ai ei=ee eigh=ai aigh=ai ou=u ou=oo ou=oa o=oo o=uu u=uu y=i a=o a=aw "
    "ai=i:AH0,IH0 ough=aw ough=aw:AA ough=oa augh=aw augh=aw:AA ear=ar ere=ear er=ear ar=air our=er arr=er "
    "orr=er ure=er:Y_UH_R ur=er:Y_ER ch=k ch=sh gh=f gh=g gn=n gu=g gue=g bu=b sc=s st>[le]=s mn=m d>u=j "
    "^<h= i>gn=igh uy=igh i=y al>[fvm]=a:AE,AA ne>$=n te>$=t me>$=m xe>$=x fe>$=f "
    "oe=oo s>u=sh [gs]<u=w irr=er xc=x",
}
_ENTRY = re.compile(r"(?:(.+)<)?([a-z']+)(?:>(.+?))?(?:=([a-z]*)(?::([A-Z0_,]+))?)?")


def _spelling(entry: str, stage: str, is_unusual: bool) -> Spelling:
    parts = _ENTRY.fullmatch(entry)
    assert parts, entry
    before, letters, after, sound, phones = parts.groups()
    sound = letters if sound is None else sound
    ways = phones.replace("_", " ").split(",") if phones else [SOUNDS[sound].phones if sound else ""]
    place = re.compile(f"(?<={before or ''}){letters}(?={after or ''})")
    return Spelling(letters, sound, tuple(tuple(way.split()) for way in ways), place, stage, is_unusual)


SPELLINGS = tuple(
    _spelling(entry, stage, table is _UNUSUAL)
    for table in (_TAUGHT, _UNUSUAL)
    for stage, entries in table.items()
    for entry in entries.split()
)
