"""Which skill a question is about, where only its wording can tell, and the hints that suit it."""

import re

from edge_tutor.teaching.question import Question, hint_from

LITERACY = (
    "reading",
    "sentence",
    "letters",
    "sounds",
    "rhyme",
    "spelling",
    "words",
    "story",
    "saying sounds",
)

_BY_KIND = {"number": "numbers", "fraction": "fractions", "time": "time", "letter": "letters"}
_BY_WORDING = {
    "missing number": r"plus what|what plus|how many more",
    "rhyme": r"rhym\w+",
    "sounds": r"sounds?|(starts?|begins?|ends?) with",
    "shapes": r"shapes?|sides|corners|circle|triangle|square|rectangle",
    "money": r"coins?|cents?|pence|penn(y|ies)|dimes?|nickels?|dollars?",
    "tens and ones": r"tens|digits?|\d worth",
    "fractions": r"half|halves|quarters|thirds|\d/\d+",
    "comparing": r"(bigg|larg|great|small|few)(er|est)|(is|has) (more|less)",
}
_IDEAS = {
    "missing number": "count on from the small number to the big number",
    "rhyme": "listen to how the words end",
    "sounds": "say the word slowly and listen",
    "letters": "say it slowly and listen",
    "shapes": "picture the sides and the corners",
    "money": "think what each coin is worth",
    "tens and ones": "check which digit shows the tens",
    "fractions": "picture something cut into equal parts",
    "comparing": "picture a pile for each number",
    "time": "picture the hands on a clock",
}
# Some kinds of question within a skill need a hint of their own, from the first rung.
_IDEAS_BY_WORDING = {
    r"\d is (the same as|equal to)\b.*\bwhat": "work out the first side, then make the other side match",
    r"\d worth|value of the \d": "check if that digit sits in the tens place or the ones place",
    r"(big|little|long|short|hour|minute) hand": "look at the little hand first, to find the hour",
    r"(starts?|begins?) with|first sound": "say each word slowly and listen to the first sound",
    r"ends? with|last sound": "say each word slowly and listen to the last sound",
    r"(bigg|larg|great|small)(er|est)\D*\b\d\d\b\D+\d\d\b": "look at the tens first, and then the ones",
}


def with_its_skill(question: Question) -> Question:
    worded = (
        name for name, cue in _BY_WORDING.items() if re.search(rf"\b({cue})\b", question.written.lower())
    )
    skill = next(worded, _BY_KIND.get(question.kind, "words"))
    hints = (hint_from(_IDEAS[skill]),) if skill in _IDEAS else question.hints
    cued = (idea for cue, idea in _IDEAS_BY_WORDING.items() if re.search(cue, question.written.lower()))
    if own := next(map(hint_from, cued), None):
        return question.but(skill=skill, hints=(own,), nudge=own)
    return question.but(skill=skill, hints=hints)
