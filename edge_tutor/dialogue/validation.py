"""Refuses a line that a child must not hear. Each refusal gives a reason that a model can act on."""

import re

from edge_tutor.dialogue.grounding import implies_the_answer, ungrounded
from edge_tutor.dialogue.limits import Limits
from edge_tutor.dialogue.unsuitable import rule_broken_by_model
from edge_tutor.english.numbers import number_name, numbers_among, numbers_in
from edge_tutor.english.pronunciation import pronunciations
from edge_tutor.english.quantities import fractions_among, terms, times_among
from edge_tutor.english.speech_sounds import LONE_SOUND
from edge_tutor.english.text import sentences, words
from edge_tutor.teaching.question import Question
from edge_tutor.teaching.skills import LITERACY
from edge_tutor.teaching.sums import Sum, bare_sum

MOST_WORDS_IN_A_SENTENCE = 14
MOST_WORDS_IN_A_LINE = 20
RUNS_ON = _TOO_LONG, _ASKS = "use fewer words", "ask nothing"  # refusals that a shorter line may not get

_PLAIN_TEXT = re.compile(r"[A-Za-z0-9][A-Za-z0-9 ,.!?'-]*")
_SOUNDS_LIKE = {"won": 1, "fore": 4, "ate": 8, "nein": 9, "dozen": 12, "none": 0, "nothing": 0}
# Too common to refuse outright, but at the end of a clause they are heard as numbers.
_VALUE_AT_A_PAUSE = {"to": 2, "too": 2, "for": 4, "tree": 3, "free": 3, "sicks": 6}
_SOUNDS_LIKE_AT_A_PAUSE = re.compile(rf"\b({'|'.join(_VALUE_AT_A_PAUSE)})\s*([,.!?]|$)", re.I)
_SUM_CLAIM = re.compile(r"(.+?) (?:is|are|equals?|makes?|gives?)(?: us| you)? (.+)")

_PRAISE = re.compile(
    r"^(yes|yeah|yep|yay|right(?! (now|on|at|here|there))|bravo|hooray|bingo)\b"
    r"|\b(correct\w*|exactly|perfect\w*|well done|spot on"
    r"|(that's|that is|you're|you are|you were|it's|so) right|you('ve| have)? (got|did|nailed|solved|found) "
    r"(it|this|that|the answer|the right)|(good|great|nice|excellent|awesome|amazing|wonderful|fantastic"
    r"|super) (job|work|answer|counting|reading|adding)|doing (great|well|good))\b"
    r"|^(good|great|nice|excellent|awesome|amazing|wonderful|fantastic|super|brilliant)$"
)
_CORRECTION = re.compile(
    r"^(no$|no (it|that|you|not|try)\b|nope\b|oops\b)"
    r"|\b(wrong|incorrect|mistake|not (quite|right|correct|yet)|almost|nearly|close|(good|nice|great) try)\b"
)
_ASKS_FOR_ANOTHER_TRY = re.compile(r"\b(again|another (try|go)|one more time|next time|keep trying|but)\b")
_NOT_OF_A_NUMBER = (
    r"\b(read(s|er|ing)?|words?|letters?|spell\w*|blend\w*|(the|each|those) sounds?|sound (it|them))\b"
)
_ONLY_OF_A_NUMBER = r"\b(count(s|ed|er|ing)?|add(ed|ing)?|numbers?|maths?)\b"
_LOOSE_IN_A_TIP = frozenset(words("a about and at in is just means of that the them then to what while your"))
_OFFER = (
    r"\b(another|different|new|next)(?= (question|problem|puzzle|sum|word|activity|way|one)s?\b)"
    r"|\b(game|song|snack|sticker|prize|treat|hug|outside)\b"
)
_THEIRS = re.compile(r"\bmy (\w+)")
_SOLVED = re.compile(r"\b(the|right) answer\b|\byou('ve| have)? (got|did|nailed|solved) (it|this|that)\b")
_BRUSH_OFF = re.compile(
    r"\b(thanks?( you)?( so much)? for (telling|sharing|letting)|glad (that )?you (told|shared)"
    r"|(good|nice|lovely|great|glad) to (hear|know) about)\b"
)
# A small model misjudges a story's mood more often than its subject, and always on the cheerful side.
_MISHAP = re.compile(
    r"\b(\w*bleed\w*|blood|hurts?|sore|sick|poorly|ill|\w*ache|hospital|ambulance|stung|stuck|fell|broken?"
    r"|bumped|banged|bruise|cried|crying|died|dead|lost|ruined|cancelled|trouble|told off|sad|scared|scary"
    r"|nobody|mean|rubbish|horrible|hates?|(don't|doesn't) like|moved (away|to))\b"
)
_CHEERFUL = re.compile(r"(?<!no )\b(fun|funny|exciting|lovely|great|wonderful|tasty|yummy|look forward)\b")
# After these, code goes on with a question of its own, so a model's would go unanswered.
_ASKING_NOTHING = ("talk", "true step", "false step", "strategy", "explain", "open reply", "feeling")


def gives_away(text: str, question: Question) -> bool:
    if question.by_touch or question.is_a_choice:
        return False
    if question.asks_for_a_sound and {*question.says, *question.accepts} & {*LONE_SOUND.findall(text)}:
        return True
    text = LONE_SOUND.sub("", text)  # a sound is not the name of its letter
    said = words(text)
    if question.kind in ("fraction", "time"):
        among = fractions_among if question.kind == "fraction" else times_among
        return any(found.value == question.answer for found in among([term.text for term in terms(text)]))
    if question.kind != "number":
        return any(
            {word, word.removesuffix("s"), word.removesuffix("'s")} & question.secrets for word in said
        )
    answer = int(question.answer)
    sound_alikes = [_SOUNDS_LIKE.get(word) for word in said]
    sound_alikes += [_VALUE_AT_A_PAUSE[word.lower()] for word, _ in _SOUNDS_LIKE_AT_A_PAUSE.findall(text)]
    named = f" {number_name(answer)} " in f" {' '.join(said)} "
    return named or answer in numbers_in(text) or answer in sound_alikes


def false_sum(text: str) -> Sum | None:
    """A sum that the text states with the wrong result."""
    for clause in re.split(r"[.!?,;]|\bso\b", text.lower().replace("=", " equals ")):
        if claim := _SUM_CLAIM.fullmatch(" ".join(clause.split())):
            fact, results = bare_sum(claim[1]), numbers_among(words(claim[2]))
            if fact and len(results) == 1 and results[0][1:] == (0, len(words(claim[2]))):
                return fact if results[0].value != fact.result else None
    return None


def refusal(text: str, limits: Limits) -> str | None:
    """Why a model's line may not be spoken, or None if it may."""
    parts = [" ".join(words(sentence)) for sentence in sentences(text)]
    said = " ".join(parts)
    if not _PLAIN_TEXT.fullmatch(text):
        return "use plain words only"
    if len(said.split()) > MOST_WORDS_IN_A_LINE or any(
        len(p.split()) > MOST_WORDS_IN_A_SENTENCE for p in parts
    ):
        return _TOO_LONG
    if _tells_the_answer(text, limits):
        return "do not tell the answer"
    if reason := ungrounded(text, limits) or _disagreement(parts, limits):
        return reason
    if limits.happening in _ASKING_NOTHING and "?" in text and "?" not in limits.authored:
        return _ASKS
    if _BRUSH_OFF.search(said) and "thank" not in limits.tip.lower():
        return "reply to what they said"
    if limits.happening == "talk" and _makes_light(said, " ".join(words(limits.child_said))):
        return "be gentle about what went wrong"
    if set(_THEIRS.findall(said)) & set(_THEIRS.findall(" ".join(words(limits.child_said)))):
        return "do not speak as the child"
    stems = set(map(_stem, words(f"{limits.child_said} {limits.given} {limits.question.spoken}")))
    own = " ".join(word for word in said.split() if _stem(word) not in stems)
    if re.search(_ONLY_OF_A_NUMBER if limits.question.skill in LITERACY else _NOT_OF_A_NUMBER, own):
        return "keep to this lesson"
    if re.search(_OFFER, own):
        return "offer nothing that is not on the screen"
    if not all(pronunciations(word.removesuffix("'s")) for word in own.split() if word.isalpha()):
        return "use real words"
    return rule_broken_by_model(said) or ("say something new" if said in limits.said_lately else None)


def keeps_the_tip(text: str, tip: str) -> bool:
    """Whether every word that carries the tip's meaning is still there, in some form."""
    said = [number_name(int(word)) if word.isdecimal() and len(word) < 3 else word for word in words(text)]
    stems = set(map(_stem, said))
    return all(_stem(word) in stems for word in words(tip) if word not in _LOOSE_IN_A_TIP)


def tells_of_a_mishap(text: str) -> bool:
    return bool(_MISHAP.search(" ".join(words(text))))


def _stem(word: str) -> str:
    return re.sub("(?<=..)(ing|ed|es|e|s)$", "", word)[:4]


def _makes_light(said: str, child_said: str) -> bool:
    return bool(_MISHAP.search(child_said) and _CHEERFUL.search(said) and not _CHEERFUL.search(child_said))


def _tells_the_answer(text: str, limits: Limits) -> bool:
    if limits.outcome == "right" or gives_away(limits.authored, limits.question):
        return False
    is_announced = " answer is " in f" {' '.join(words(text))} "
    return is_announced or gives_away(text, limits.question) or implies_the_answer(text, limits)


def _disagreement(parts: list[str], limits: Limits) -> str | None:
    """A true step may be called true, but not the answer."""
    outcome = "wrong" if limits.happening == "false step" else limits.outcome
    overstates = _SOLVED if limits.happening == "true step" else _PRAISE
    if outcome != "right" and any(map(overstates.search, parts)):
        return "do not say it is right"
    if outcome != "wrong" and any(map(_CORRECTION.search, parts)):
        return "do not say it is wrong"
    asks_again = outcome == "right" and not _ASKS_FOR_ANOTHER_TRY.search(limits.given)
    return "only praise" if asks_again and any(map(_ASKS_FOR_ANOTHER_TRY.search, parts)) else None
