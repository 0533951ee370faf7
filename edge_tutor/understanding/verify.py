"""The step between understanding and deciding: code checks the child's working, before anyone replies."""

from edge_tutor.teaching.diagnosing import diagnose, diagnose_in_words
from edge_tutor.teaching.diagnosis import Diagnosis, Estimate, Intention, ReadBack, ReasonedAnswer
from edge_tutor.teaching.grading import Attempt
from edge_tutor.teaching.progress import Progress
from edge_tutor.teaching.question import Question
from edge_tutor.understanding.hearing import Hearing
from edge_tutor.understanding.meaning import Meaning, PlainMeaning, Remark, TooClose, Undecided, Working

Verified = PlainMeaning | Diagnosis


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
    if step and step.kind == "number":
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
    is_said_apart = isinstance(otherwise, Attempt) and otherwise.value in map(str, reasoning.loose)
    if is_said_apart and isinstance(found, ReadBack | Estimate | Intention) and reasoning.has_working:
        return otherwise
    # "Just tell me eight plus five" is no reading back.
    is_a_plea = isinstance(otherwise, Remark) and otherwise.is_request and not meaning.is_thinking_aloud
    return otherwise if not found or (is_a_plea and isinstance(found, ReadBack)) else found


def as_attempt(answer: ReasonedAnswer, hearing: Hearing) -> Attempt:
    """With the recogniser's own confidence in that number, if it scored it."""
    scored, value = hearing.attempt, str(answer.value)
    return scored if scored and scored.value == value else Attempt(value, confidence=hearing.confidence)
