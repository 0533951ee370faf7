"""What this child needs, from what they have said today and on earlier days."""

from collections.abc import Sequence

from edge_tutor.english.text import and_list, plural, words
from edge_tutor.log.events import Aid, Knowledge
from edge_tutor.teaching.aids import aid_for
from edge_tutor.teaching.learner import Learner
from edge_tutor.teaching.mastery import recurring_mistake
from edge_tutor.teaching.mood import is_often_discouraged, usually_tires_at
from edge_tutor.teaching.pictures import THINGS_TO_COUNT, picture_name, thing_to_count
from edge_tutor.teaching.question import Question

_FALSE_STEPS_FOR_A_HABIT = 2
_QUESTIONS_TO_SETTLE = 3
_WORDS_TO_MENTION = 3
_WITHOUT_A_NUMBER = {"make_ten": "fill the frame", "tens_and_ones": "place value"}  # which may be the answer


def needs_an_easy_start(learner: Learner) -> bool:
    was_discouraged = any(mood.was_discouraged for mood in learner.earlier_moods[-1:])
    return was_discouraged and learner.asked <= _QUESTIONS_TO_SETTLE


def is_low(learner: Learner) -> bool:
    return bool({"discouraged", "lost"} & set(learner.feelings)) or needs_an_easy_start(learner)


def is_about_to_tire(learner: Learner) -> bool:
    usual = usually_tires_at(learner.earlier_moods)
    return usual is not None and learner.asked + 1 >= usual and not learner.last_game


def has_had_enough(learner: Learner) -> bool:
    """Tired, and it is not the first time today, or a game has not mended it."""
    is_again = learner.conversation.times.get("tired", 0) > 1 or learner.last_game > 0
    return "tired" in learner.feelings and is_again


def is_watched(learner: Learner, question: Question, mistake: str) -> bool:
    """Whether it keeps coming back, and so gets its own hint at once."""
    watched = (recurring_mistake(learner.skill(question.goal)), learner.plan and learner.plan.watch)
    return bool(mistake) and mistake in watched


def aid_with_help(learner: Learner, question: Question) -> Aid | None:
    """A picture with the first help, for a child whom words alone have not helped."""
    if learner.plan and learner.plan.show:
        return learner.plan.show
    is_confused = recurring_mistake(learner.skill(question.goal)) or slips_in(
        learner.knowledge, question.goal
    )
    return aid_for(question) if is_confused else None


def slips_in(knowledge: Knowledge, skill: str) -> bool:
    """Whether their working keeps having a false step."""
    return knowledge.false_steps.get(skill, 0) >= _FALSE_STEPS_FOR_A_HABIT


def words_to_recall(learner: Learner) -> list[str]:
    """That they asked about on an earlier day, and have not had explained since. The latest first."""
    done = {*learner.conversation.explained, *learner.knowledge.reminded}
    return [word for word in reversed(learner.knowledge.words) if word not in done]


def is_disliked(knowledge: Knowledge, text: str) -> bool:
    return any(picture_name(word) in knowledge.dislikes for word in words(text))


def thing_in_place_of(knowledge: Knowledge, things: Sequence[str]) -> str:
    """To count in a fresh question. Empty if the item's own `things` will do."""
    if liked := thing_to_count(knowledge.likes):
        return liked
    others = (thing for thing in THINGS_TO_COUNT if thing not in knowledge.dislikes)
    return next(others, "") if is_disliked(knowledge, " ".join(things)) else ""


def about_the_child(learner: Learner, question: Question) -> str:
    """For a model to read. It has no name, and none of the child's own wording."""
    knowledge, moods = learner.knowledge, learner.earlier_moods
    strategy = knowledge.strategies.get(question.skill, ("",))[-1]
    mistake = recurring_mistake(learner.skill(question.goal))
    asked = knowledge.words[-_WORDS_TO_MENTION:]
    parts = (
        learner.feelings and f"seems {and_list(learner.feelings)}",
        is_often_discouraged(moods) and "is easily discouraged",
        is_about_to_tire(learner) and "usually tires about now",
        strategy and f"last strategy: {_WITHOUT_A_NUMBER.get(strategy, strategy.replace('_', ' '))}",
        mistake and f"usual mistake: {mistake}",
        slips_in(knowledge, question.goal) and "slips in their working",
        asked and f"has asked about {and_list(asked)}",
        knowledge.likes and f"likes {plural(knowledge.likes)}",
        knowledge.dislikes and f"dislikes {plural(knowledge.dislikes[-1])}",
    )
    return "; ".join(part for part in parts if isinstance(part, str) and part)
