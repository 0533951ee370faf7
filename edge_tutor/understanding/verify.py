"""The step between understanding and deciding: code checks the child's working, before anyone replies."""

from edge_tutor.english.numbers import numbers_in
from edge_tutor.safety.policy import DARES
from edge_tutor.teaching.diagnosing import diagnose, diagnose_in_words, on_the_way
from edge_tutor.teaching.diagnosis import (
    CountSoFar,
    Diagnosis,
    Estimate,
    Intention,
    MaybeAnswer,
    ReadBack,
    ReasonedAnswer,
    StillWorking,
    TrueStep,
)
from edge_tutor.teaching.grading import Attempt, is_right
from edge_tutor.teaching.progress import Progress
from edge_tutor.teaching.question import Question
from edge_tutor.teaching.ways import sums_of
from edge_tutor.understanding.hearing import Hearing
from edge_tutor.understanding.meaning import Meaning, PlainMeaning, Remark, TooClose, Undecided, Working
from edge_tutor.understanding.understand import Understanding

Verified = PlainMeaning | Diagnosis

_SET_INTENTS = ("stop", "break", "repeat", "too_easy", "too_hard", *DARES)
_SET_ACTS = ("need", "slower", "misheard", "insists", "thinking", "begging", "was_it_right", "who_sees")
_SET_TONES = ("unwell", "sad")


def verify(meaning: Meaning, question: Question, progress: Progress) -> Verified:
    """Anything but working passes through. `question` is the whole one, even during a smaller step."""
    if not isinstance(meaning, Working):
        return meaning
    reasoning, otherwise = meaning.reasoning, meaning.otherwise
    is_undecided = isinstance(otherwise, TooClose | Undecided) and bool(
        set(reasoning.loose) - {reasoning.conclusion}
    )
    if is_undecided or question.by_touch:
        return otherwise
    if question.kind != "number" or not progress.is_open or progress.set_aside:
        return otherwise
    step = progress.step_of(question)
    ends_on_the_answer = str(reasoning.numbers[-1]) == question.answer if reasoning.numbers else False
    if step and step.kind == "number":
        if (
            ends_on_the_answer
            and reasoning.numbers[-1] in reasoning.loose
            and not _is_given(question.answer, step)
        ):
            return ReasonedAnswer(reasoning.numbers[-1])  # they did the step, and went on to the end
        on_the_step = diagnose(reasoning, step)
        if isinstance(on_the_step, ReasonedAnswer) and str(on_the_step.value) == step.answer:
            return on_the_step
        if isinstance(on_the_step, Estimate):
            return on_the_step
        if isinstance(otherwise, Attempt) and otherwise.value == step.answer and not reasoning.claims:
            return otherwise
    found = diagnose(reasoning, question, progress.reached)
    if not found and reasoning.conclusion is None:
        found = diagnose_in_words(reasoning.numbers, question, is_working=meaning.is_thinking_aloud)
    weighed = _weighed(found, meaning, question)
    has_arrived = ends_on_the_answer and meaning.ends_on_a_number and not meaning.is_thinking_aloud
    if (
        has_arrived
        and isinstance(weighed, Intention | StillWorking)
        and not _is_given(question.answer, question)
    ):
        return ReasonedAnswer(reasoning.numbers[-1])  # "it's a double, sixteen"
    return _unless_still_working(weighed, meaning, question)


def _unless_still_working(found: Verified, working: Working, question: Question) -> Verified:
    """A child who is thinking aloud is not marked wrong for a number that they only passed."""
    reasoning = working.reasoning
    if isinstance(found, Attempt | ReasonedAnswer) and _is_one_place_of(str(found.value), question.answer):
        return StillWorking() if reasoning.has_working else found  # "fifteen take away eight, seven tens"
    if isinstance(found, ReasonedAnswer) and reasoning.count and not is_right(question, str(found.value)):
        trails_off = working.is_thinking_aloud and not working.ends_on_a_number  # "ten, twenty, thirty, and"
        return CountSoFar(reasoning.count) if trails_off and reasoning.conclusion is None else found
    if not isinstance(found, Attempt | MaybeAnswer) or is_right(question, found.value):
        return found
    if step := on_the_way(reasoning.numbers, question):
        is_a_part = isinstance(step, TrueStep) and step.completes_a_part
        is_one_of_several = reasoning.conclusion is None and len(set(reasoning.numbers)) > 2
        return step if working.is_thinking_aloud or is_a_part or is_one_of_several else found
    if not working.is_thinking_aloud or reasoning.conclusion is not None:
        return found
    return MaybeAnswer(found.value) if working.ends_on_a_number else StillWorking()


def _weighed(found: Diagnosis | None, working: Working, question: Question) -> Verified:
    """Against what the words would mean if they held no working."""
    reasoning, otherwise = working.reasoning, working.otherwise
    if isinstance(found, Intention) and not found.is_on_a_way and working.has_other_words:
        found = None  # "I mean the one and the five" only looks like a sum
    if isinstance(otherwise, Attempt):
        # In a sentence, one of the question's own numbers is nearly always just being talked about.
        is_only_mentioned = _is_given(otherwise.value, question) and reasoning.conclusion is None
        if is_only_mentioned and sums_of(question) and not is_right(question, otherwise.value):
            return found or StillWorking()
        is_said_apart = reasoning.has_working and otherwise.value in map(str, reasoning.loose)
        if is_said_apart and isinstance(found, ReadBack | Estimate | Intention):
            return otherwise
    elif isinstance(otherwise, Remark) and otherwise.is_request:
        if isinstance(found, ReadBack) and not working.is_thinking_aloud:  # "just tell me eight plus five"
            return otherwise
    elif not found and working.in_passing is not None and not _is_given(str(working.in_passing), question):
        return MaybeAnswer(str(working.in_passing))
    return found or otherwise


def _is_one_place_of(value: str, answer: str) -> bool:
    return 1 < len(value) < len(answer) and value == answer[-len(value)].ljust(len(value), "0")


def _is_given(value: str, question: Question) -> bool:
    return value in map(str, numbers_in(question.spoken))


def talk_in(understood: Understanding, verified: Verified) -> str:
    """The clearly heard words that are neither an answer nor working, nor a request to change the lesson."""
    hearing, verdict = understood.hearing, understood.verdict
    if not (hearing and verdict and hearing.is_clear) or understood.is_ignored:
        return ""
    if understood.circumstances.progress.set_aside or verdict.level not in ("safe", "unsure"):
        return ""
    if isinstance(verified, Attempt | ReasonedAnswer):
        return hearing.afterwards
    has_a_set_reply = verdict.intent in _SET_INTENTS or verdict.act in _SET_ACTS or verdict.tone in _SET_TONES
    is_talk = isinstance(verified, Remark | StillWorking | Undecided | MaybeAnswer)
    return hearing.text if is_talk and not has_a_set_reply else ""


def as_attempt(answer: ReasonedAnswer, hearing: Hearing) -> Attempt:
    """With the recogniser's own confidence in that number, if it scored it."""
    scored, value = hearing.attempt, str(answer.value)
    return scored if scored and scored.value == value else Attempt(value, confidence=hearing.confidence)
