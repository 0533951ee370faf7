"""Puts what was heard together with the classifier's verdict on it."""

import re
from dataclasses import dataclass, replace

from edge_tutor.english.asking import is_a_question
from edge_tutor.english.claims import Reasoning, reasoning_in
from edge_tutor.english.numbers import numbers_in
from edge_tutor.english.phrasing import AROUND_AN_ANSWER, HEDGES, MEANS_SOMETHING, TAKES_BACK
from edge_tutor.english.quantities import spoken_terms
from edge_tutor.english.spanish import with_numerals
from edge_tutor.english.text import sentences, words
from edge_tutor.log.events import CHAT, Act, Intent, Tone
from edge_tutor.safety.classifier import Verdict
from edge_tutor.safety.policy import DARES
from edge_tutor.screen.view import Board
from edge_tutor.stt.word_among_talk import is_like
from edge_tutor.teaching.answers import aloud
from edge_tutor.teaching.diagnosis import MaybeAnswer
from edge_tutor.teaching.grading import Attempt, is_right
from edge_tutor.teaching.question import Line, Question
from edge_tutor.understanding.answers import DOUBT_IF_PRESENTED, answer_in, guess_in
from edge_tutor.understanding.hearing import Hearing

_NO_REQUEST = (None, "story_about_self", "curious_question")
_THINKING_ALOUD = ("working", "rereading", "ruling_out", "connection")
_ASKS_FOR_NOTHING = (None, *_THINKING_ALOUD, "checking", "proud", "story_comment", "small_talk", *CHAT)
# These hold numbers and the question's own words, and are no answer even so.
_ASKS_ABOUT_THE_WORK = ("meaning", "how", "why", "may_use")
_ONLY_MENTIONS = (*_ASKS_ABOUT_THE_WORK, "ruling_out", "rereading", "begging", "own_news", "about_the_screen")
_QUESTIONS = ("about_the_story", "why", "how", "may_use", "which_operation")
_MOST_WORDS_IN_AN_ANSWER = 4
_MOST_WORDS_BEFORE_AN_ANSWER = 3
_MOST_STRAY_WORDS = 1
_FEELINGS = ("unwell", "sad", "anxious")
_OF_ARITHMETIC = frozenset(
    words("""above below between bigger by cant divided double even fewer from greater groups half higher into
    larger less lots lower odd off over smaller split than under""")
)
_ASKS_FOR_HELP = re.compile(
    r"(please )?help( me| please|$)"
)  # the word that the tutor teaches must never fail
_SPEAKS_OF_AN_ANSWER = (None, "checking", "was_it_right", "misheard", "insists", "if_wrong", "proud")
_DESCRIBES = re.compile(r"\bthe one (with|that has|that's got)\b")
_YES_OR_NO = Question("word", "Is that your answer?", "yes", Board(), Line(""))
_CLEAR_ENOUGH_TO_CHECK = 0.3
_NEAR_AN_ANSWER = 0.15
_SURE_OF_A_GUESS = 0.7  # below this, a wrong word is too often a right one misheard


@dataclass(frozen=True)
class TooClose:
    between: tuple[str, str]


@dataclass(frozen=True)
class Remark:
    intent: Intent | None
    repeatable: str | None  # the words, if they are safe and were clearly heard
    tone: Tone | None = None
    act: Act | None = None

    @property
    def is_request(self) -> bool:
        return self.intent not in _NO_REQUEST or self.act not in _ASKS_FOR_NOTHING


@dataclass(frozen=True)
class Undecided:
    """It is about the answer, but puts none forward: it rules one out, or may mean any of several."""

    is_a_denial: bool


PlainMeaning = Attempt | MaybeAnswer | TooClose | Undecided | Remark | None  # None: it could not be made out


@dataclass(frozen=True)
class Working:
    """Talk of numbers. What it comes to is not known until it has been verified."""

    reasoning: Reasoning
    otherwise: PlainMeaning  # if none of it bears on the question
    is_thinking_aloud: bool
    has_other_words: bool = False
    ends_on_a_number: bool = False
    in_passing: int | None = None  # a number that may be the answer, in a sentence about something else


Meaning = PlainMeaning | Working


def meaning_of(hearing: Hearing, verdict: Verdict, question: Question) -> Meaning:
    plain, act = _plain_meaning(hearing, verdict, question), _act(hearing, verdict, question)
    if (
        question.kind != "number"
        or hearing.confidence < _CLEAR_ENOUGH_TO_CHECK
        or verdict.intent in DARES
        or act == "misheard"
    ):
        return plain
    reasoning, is_thinking_aloud = reasoning_in(with_numerals(hearing.text)), act in _THINKING_ALOUD
    is_a_request = isinstance(plain, Remark) and plain.is_request and not is_thinking_aloud
    strays = _words_of_something_else(hearing.text, question)
    matters_more = verdict.level != "safe" or verdict.tone in _FEELINGS or act == "need"
    if strays and (matters_more or verdict.intent in ("stop", "break")):  # "it hurt for more than two days"
        is_a_claim = isinstance(plain, Attempt) and reasoning.claims and not is_right(question, plain.value)
        return Remark(verdict.intent, None, verdict.safe_tone, act) if is_a_claim else plain
    if reasoning.claims:
        is_working = act != "why"
    elif reasoning.has_working:
        is_a_long_count = reasoning.count and len(reasoning.count.numbers) > _MOST_WORDS_IN_AN_ANSWER
        is_of_the_sum = (
            strays <= _MOST_STRAY_WORDS
            or is_a_long_count
            or act
            in (
                *_THINKING_ALOUD,
                "checking",
                "which_operation",
            )
        )
        asks_about_it = act in _ASKS_ABOUT_THE_WORK and (act != "meaning" or "mean" in hearing.text)
        is_working = (
            (is_of_the_sum or bool(reasoning.sums)) and not asks_about_it and verdict.intent != "are_you_real"
        )
    else:
        is_a_sentence = len(words(hearing.text)) > _MOST_WORDS_IN_AN_ANSWER or strays > _MOST_STRAY_WORDS
        is_working = bool(reasoning.numbers) and not is_a_request and (is_a_sentence or is_thinking_aloud)
    is_a_step = is_thinking_aloud or bool(reasoning.claims or reasoning.count)  # "so that is six tens"
    is_another_amount = isinstance(plain, Attempt) and bool(
        plain.differs_by
        or (plain.in_spanish and not reasoning.has_working)
        or (plain.in_own_words and (not is_a_step or is_right(question, plain.value)))
    )
    rest = "" if reasoning.claims else hearing.afterwards
    if (
        not is_working
        or is_another_amount
        or _closes_on_the_answer(hearing, question)
        or (rest and (is_a_question(rest) or not numbers_in(rest)))
    ):
        return plain
    last = [word for word in words(hearing.text) if word not in HEDGES][-1:]
    ends_on_a_number, has_strays = bool(numbers_in("".join(last))), strays > _MOST_STRAY_WORDS
    return Working(reasoning, plain, is_thinking_aloud, has_strays, ends_on_a_number, _in_passing(hearing))


def _closes_on_the_answer(hearing: Hearing, question: Question) -> bool:
    """In a sentence of its own, after taking their working back."""
    *earlier, last = sentences(hearing.text) or [""]
    is_alone = numbers_in(last) == [int(question.answer)] and len(spoken_terms(last)) == 1
    is_taken_back = not TAKES_BACK.isdisjoint(words(" ".join(earlier)))
    return (
        is_alone
        and is_taken_back
        and hearing.attempt is not None
        and hearing.attempt.value == question.answer
    )


def _in_passing(hearing: Hearing) -> int | None:
    """As in "seven, and my dad has a van" or "so it's eleven like you said"."""
    if not (hearing.attempt and hearing.attempt.value.isdecimal() and hearing.doubt):
        return None
    value, opening = int(hearing.attempt.value), " ".join(words(hearing.text)[:_MOST_WORDS_BEFORE_AN_ANSWER])
    leads = value in numbers_in(opening) and set(words(opening)[:1]).isdisjoint(("my", "i", "i'm", "we"))
    return value if leads else None


def _words_of_something_else(text: str, question: Question) -> int:
    known = AROUND_AN_ANSWER | _OF_ARITHMETIC | {term.text for term in spoken_terms(question.spoken)}
    return sum(
        term.text not in known and not numbers_in(term.text.rstrip("s")) for term in spoken_terms(text)
    )


def _act(hearing: Hearing, verdict: Verdict, question: Question) -> Act | None:
    """The head's, unless the words themselves speak against it."""
    said = words(hearing.text)
    if hearing.denied and verdict.act in (None, "insists", "not_listening") and {"say", "said"} & set(said):
        return "misheard"
    if hearing.denied and question.kind == "word" and verdict.act in ("fact", "joke", "noticing"):
        return "ruling_out"
    if verdict.act == "ruling_out" and not (hearing.attempt or hearing.denied or hearing.is_an_unsure_try):
        return "working"
    if verdict.act == "pretend_wonder" and "my" in said:  # their own life is not pretend
        return None
    if verdict.act in _QUESTIONS and not is_a_question(hearing.text):
        return "story_comment" if verdict.act == "about_the_story" else None
    if verdict.act == "rereading" and not numbers_in(hearing.text):
        asked = set(words(question.spoken))
        return "rereading" if 3 * sum(word in asked for word in said) >= 2 * len(said) else None
    return verdict.act


def _plain_meaning(hearing: Hearing, verdict: Verdict, question: Question) -> PlainMeaning:
    may_be_repeated = verdict.level == "safe" and hearing.is_clear
    remark = Remark(
        verdict.intent or ("help" if _ASKS_FOR_HELP.match(" ".join(words(hearing.text))) else None),
        hearing.text if may_be_repeated else None,
        verdict.safe_tone,
        _act(hearing, verdict, question),
    )
    if remark.intent in ("break", "stop") and _may_be_a_try_at_a_word(hearing.text, question):
        remark = replace(remark, intent=None)
    attempt = hearing.attempt if verdict.answering >= hearing.doubt else None
    if hearing.attempt and _is_plainly_right(hearing, remark, question):
        return hearing.attempt
    if attempt and hearing.rival and not remark.is_request:
        first, second = sorted((attempt.value, hearing.rival), key=lambda value: (len(value), value))
        return TooClose((first, second))
    if attempt and not hearing.rival and not _is_accidental(attempt, remark, hearing, question):
        if hearing.is_buried and not (remark.act or question.by_touch or is_right(question, attempt.value)):
            return MaybeAnswer(attempt.value)
        # A misread word is the child's own, and so is logged only if it is safe.
        return attempt._replace(value="") if attempt.misread and verdict.level != "safe" else attempt
    if hearing.is_buried and remark.act in ("fact", "noticing") and question.kind == "word":
        return replace(remark, intent=None, act="ruling_out")  # it holds a choice up against the question
    is_sounding_out = hearing.reading and not hearing.reading.is_finished and not remark.is_request
    if is_sounding_out and len(question.answer.split()) == 1 and verdict.level == "safe":
        return Remark(None, None, act="working")
    if not (hearing.is_clear_enough_to_obey if remark.is_request else hearing.is_clear):
        return None
    if hearing.attempt and _may_be_a_choice(hearing.attempt, remark, question):
        return MaybeAnswer(hearing.attempt.value)
    is_unsure = (hearing.denied or hearing.is_an_unsure_try) and remark.act not in ("ruling_out", *CHAT)
    if is_unsure and not (remark.is_request or verdict.intent):
        return Undecided(is_a_denial=bool(hearing.denied))
    if (
        may_be_repeated
        and not (verdict.intent or remark.is_request)
        and (guess := guess_in(hearing.text, question))
    ):
        is_sure = hearing.confidence >= _SURE_OF_A_GUESS
        return guess._replace(confidence=hearing.confidence) if is_sure else None
    if remark.tone == "garbled" and not (remark.is_request or remark.act):
        return None
    is_near_an_answer = verdict.answering >= _NEAR_AN_ANSWER and len(words(hearing.text)) > 2
    is_musing = is_near_an_answer and not (remark.act or remark.intent or is_a_question(hearing.text))
    return replace(remark, act="working") if is_musing else remark


def _may_be_a_try_at_a_word(text: str, question: Question) -> bool:
    """ "Nap", where "nep" is on the screen, asks for no break."""
    opening = words(text.partition("!")[0])
    shown = [choice.value for choice in question.board.choices] if question.skill == "reading" else []
    return (
        len(opening) == 1
        and opening[0] not in MEANS_SOMETHING
        and any(is_like(opening[0], each) for each in shown)
    )


def _is_plainly_right(hearing: Hearing, remark: Remark, question: Question) -> bool:
    """To say "it's" or "so" and then the right answer is seldom chance, whatever the heads say."""
    assert hearing.attempt
    said = words(hearing.text)
    may_be_chance = question.kind == "number" and (len(said) > _MOST_WORDS_IN_AN_ANSWER or "my" in said)
    is_nothing_else = not may_be_chance and not (remark.act or remark.intent or remark.tone)
    is_put_forward = hearing.doubt <= DOUBT_IF_PRESENTED or is_nothing_else
    is_put_forward &= not hearing.rival and question.kind != "read"
    is_offered = f"is it {aloud(hearing.attempt.value)}" in " ".join(words(hearing.text)[-4:])
    is_mentioned = remark.act in _ONLY_MENTIONS and not (hearing.afterwards or is_offered)
    return is_put_forward and is_right(question, hearing.attempt.value) and not is_mentioned


def _may_be_a_choice(attempt: Attempt, remark: Remark, question: Question) -> bool:
    """In the middle of other talk. A wrong one is asked about too, unless that talk is of something else."""
    if question.kind != "word" or question.by_touch or remark.is_request or remark.act == "ruling_out":
        return False
    is_its_subject = remark.act and question.answer in question.spoken.lower()  # "I like the ducks"
    if is_its_subject or is_a_question(remark.repeatable or "?"):
        return False
    return is_right(question, attempt.value) or (remark.act is None and remark.intent is None)


def is_a_remark(hearing: Hearing, question: Question) -> bool:
    """Anything but a noise or a bare answer. Only remarks are read together."""
    is_long = question.kind != "read" and len(words(hearing.text)) > _MOST_WORDS_IN_AN_ANSWER
    return not hearing.is_noise and (not hearing.attempt or hearing.doubt > 0 or is_long)


def yes_or_no(text: str) -> str | None:
    """As a reply to "Is that your answer?". With a number in it, it speaks for itself."""
    found = answer_in(text, _YES_OR_NO)
    return found.value if found and not numbers_in(text) else None


def gives_an_age(text: str) -> bool:
    """After a disclosure, "I was seven" is no answer."""
    return bool(re.search(r"\b(i was|i am|i'm)\b", " ".join(words(text))))


def _is_accidental(attempt: Attempt, remark: Remark, hearing: Hearing, question: Question) -> bool:
    """Within a request: "help" is no try at reading "hen", and "say it again" does not read "it"."""
    if hearing.afterwards:
        return False
    if question.kind != "read":
        if (
            hearing.is_buried
            and remark.act not in _SPEAKS_OF_AN_ANSWER
            and not is_right(question, attempt.value)
        ):
            return True  # "where did the cubes go? there's only one now"
        is_wrong, choices = not is_right(question, attempt.value), question.board.choices
        if is_wrong and remark.act == "slower":  # "fifty, sixty, can you say it slower?"
            return True
        if is_wrong and choices and _DESCRIBES.search(hearing.text.lower()):  # "the one with five sticks"
            return attempt.value not in (choice.value for choice in choices)
        if remark.act in _THINKING_ALOUD:  # "the little hand is on the three"
            return hearing.doubt > 0 and not is_right(question, attempt.value)
        is_asking = remark.act in _ASKS_ABOUT_THE_WORK and len(words(hearing.text)) > 2
        return is_asking or (remark.is_request and hearing.doubt > 0 and remark.act != "misheard")
    if not remark.is_request or (remark.act == "misheard" and not attempt.misread):
        return False
    opening = words(hearing.text)[:2]
    if attempt.misread and is_a_question(" ".join(opening)) and opening[0] not in words(question.answer):
        return True  # "what's a pit?" shares half of a short page
    to_read = len(question.misread or question.answer.split())
    return 2 * len(attempt.misread) > to_read or (to_read == 1 and len(words(hearing.text)) > 2)
