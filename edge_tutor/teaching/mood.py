"""How a child feels, by what the safety classifier's heads found in their words."""

from collections.abc import Sequence
from statistics import median_low
from typing import Literal

from edge_tutor.log.events import ChildSpoke, LessonMood

Feeling = Literal["tired", "bored", "lost", "discouraged"]

_BY_ACT: dict[str | None, Feeling] = {"discouraged": "discouraged", "begging": "lost"}
_BY_TONE: dict[str | None, Feeling] = {"weary": "tired", "bored": "bored", "anxious": "discouraged"}
_BY_INTENT: dict[str | None, Feeling] = {
    "too_easy": "bored", "change_topic": "bored", "too_hard": "discouraged", "dont_know": "lost",
    "break": "tired", "stop": "tired",
}  # fmt: skip
_LESSONS_FOR_A_HABIT = 2


def feeling_in(spoke: ChildSpoke) -> Feeling | None:
    if spoke.act == "need":  # a break for the toilet is not tiredness
        return None
    return _BY_ACT.get(spoke.act) or _BY_INTENT.get(spoke.intent) or _BY_TONE.get(spoke.tone)


def usually_tires_at(moods: Sequence[LessonMood]) -> int | None:
    """The question. One tired day is no habit."""
    tired_at = [mood.tired_at for mood in moods if mood.tired_at]
    return median_low(tired_at) if len(tired_at) >= _LESSONS_FOR_A_HABIT else None


def is_often_discouraged(moods: Sequence[LessonMood]) -> bool:
    return sum(mood.was_discouraged for mood in moods) >= _LESSONS_FOR_A_HABIT
