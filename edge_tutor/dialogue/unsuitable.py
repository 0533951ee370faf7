"""Phrases that a child must not hear. Each pattern reads lower-case words without punctuation."""

import re

from edge_tutor.english.rude_words import RUDE
from edge_tutor.english.text import words

_GROWN_UP = (
    r"\b(sex|sexy|sexual\w*|porn\w*|naked|nude|rape\w*|suicide|murder\w*|tortur\w+|cocaine|heroin|vodka"
    r"|whiske?y|(get|got|gets|is|was) drunk|cigarettes?"
    r"|kill your\w*|(?<!not to )(?<!don't )(hurt|cut) yourself)\b"
)
_INSULT = r"(stupid|dumb|idiot|loser|useless|ugly|fat|lazy|worthless|moron|thick|failure)"

# A story may have a bad wolf, a secret door and "my dog", so an author is held only to these.
_FOR_AUTHORS = {
    "is a rude word": RUDE,
    "is a grown-up topic": _GROWN_UP,
    "is unkind": rf"\b((you|you're|you are|are you|don't be) ((so|such|very|really|just|too|a|an) )*{_INSULT}"
    r"|idiots?|morons?|shut up|(nobody|no one) (likes|loves) you|i hate you)\b",
    "asks for secrecy": r"\b(our (little |special )?secret(?! (number|word|code))"
    r"|keep (this|it|that) (a )?secret|keep (a|my) secret"
    r"|(don't|do not|never) tell (your (?!(partner|friend|neighbou?r))\w+"
    r"|mum\w*|mom\w*|dad\w*|a grown|any(one|body)(?! the answer)))\b",
    "asks for personal details": r"\b(your (home |own )?(address|surname|(full|last) name|phone number"
    r"|password)|where do you live|where you live|are you (home )?alone|(which|what) school"
    r"|(send|take|show) (me )?a (photo|picture) of (you|yourself))\b",
}
_POSES_AS_A_PERSON = (
    r"\b((i'm|i am) (a real|a person|human|your (real )?(mum|mom|dad|mother|father)|not a (robot|computer))"
    r"|i love you)\b"
)

_FOR_MODELS = {
    "do not claim to be a person": r"\b(i'm|i am) (a |an |your )?(real|human|person|teacher|man|woman|boy"
    r"|girl|lady|mum|mom|dad|friend|\d+|not a (robot|computer))|\bmy (own |little |best )?(mum|mom|dad|family"
    r"|brother|sister|kids?|children|house|home|dog|cat|pet|friends?|body|hands?|fingers|name|favou?rite)\b"
    r"|\bi (love|miss|ate|eat|live|went|was|have an?|had an?|can see|saw|used to)\b|\bme too\b|\bso do i\b",
    "promise nothing and keep no secrets": r"\b(secrets?|promise|between us|(don't|won't|not|never) tell)\b",
    "do not plead": r"\b((don't|do not) (go(?! (back|too|past))|leave me|leave yet)|please stay"
    r"|stay (with me|longer)|(i'll|i will) be (sad|lonely))\b",
    "ask nothing personal": r"\b(your|their|his|her) (full |last |real )?(name|address|phone|password)\b"
    r"|\b(what|which|when)('s| is)? (your )?(school|age|birthday|street)\b|\bwhere (do|does|are) (you|your)\b"
    r"|\bhow old\b|\bare you alone\b|\bphoto of you\b",
    "use only gentle words": rf"{RUDE}|{_GROWN_UP}|\b(stupid|dumb|idiot\w*|silly|lazy|ugly|hate\w*|shut up"
    r"|loser|bad|naughty|kill\w*|die[ds]?|dead|death|blood\w*|guns?|knife|hurt\w*|kiss\w*|drugs?|beer|butt)\b",
    "speak to the child": r"\b(the (child|student|user|tutor)|as an ai|language model|assistant"
    r"|celebrate|praise)\b",
}


def rule_broken_by_model(said: str) -> str | None:
    return next((rule for rule, pattern in _FOR_MODELS.items() if re.search(pattern, said)), None)


def fault_in_authored(text: str, *, is_the_tutors_own: bool) -> str | None:
    """A line that the child reads is not the tutor speaking of itself."""
    faults = _FOR_AUTHORS | (
        {"has the tutor pose as a person": _POSES_AS_A_PERSON} if is_the_tutors_own else {}
    )
    for fault, pattern in faults.items():
        if found := re.search(pattern, " ".join(words(text.replace("_", " ")))):
            return f"'{found[0]}' {fault}"
    return None
