"""What the conversation adds to what is known of a child. None of it is in their own wording."""

from collections.abc import Sequence

from edge_tutor.log import events as log
from edge_tutor.teaching.mood import Feeling
from edge_tutor.teaching.tastes import Tastes

_STRATEGIES = 5  # of each skill
_WORDS = 12
_DISLIKES = 8
_LESSONS = 5
_MOST_FALSE_STEPS = 3  # so that a few true ones clear them


def remembering(knowledge: log.Knowledge, event: log.Event, skill: str) -> log.Knowledge:
    """`skill` is that of the open question."""
    match event:
        case log.Placed():
            return knowledge.but(placed=knowledge.placed | {event.subject: event.grade})
        case log.StrategyUsed():
            used = (*knowledge.strategies.get(event.skill, ()), event.strategy)[-_STRATEGIES:]
            return knowledge.but(strategies=knowledge.strategies | {event.skill: used})
        case log.StrategyOffered():
            return knowledge.but(offered=knowledge.offered | {event.skill: event.strategy})
        case log.WordExplained(as_a_reminder=True):
            return knowledge.but(reminded=_latest_last(knowledge.reminded, [event.word]))
        case log.WordExplained():
            words = _latest_last(knowledge.words, [event.word])[-_WORDS:]
            reminded = tuple(word for word in knowledge.reminded if word in words[:-1])
            return knowledge.but(words=words, reminded=reminded)
        case log.ShowedWorking() if skill:
            count = knowledge.false_steps.get(skill, 0) + (-1 if event.is_true else 1)
            counts = knowledge.false_steps | {skill: min(count, _MOST_FALSE_STEPS)}
            return knowledge.but(false_steps={name: each for name, each in counts.items() if each > 0})
    return knowledge


def with_tastes(knowledge: log.Knowledge, tastes: Tastes) -> log.Knowledge:
    """A child may change their mind."""
    likes = tastes.likes[0] if tastes.likes else knowledge.likes
    kept = [thing for thing in knowledge.dislikes if thing not in tastes.likes]
    dislikes = _latest_last(kept, tastes.dislikes)[-_DISLIKES:]
    return knowledge.but(likes="" if likes in dislikes else likes, dislikes=dislikes)


def with_a_new_lesson(knowledge: log.Knowledge) -> log.Knowledge:
    return knowledge.but(moods=(*knowledge.moods, log.LessonMood())[-_LESSONS:])


def with_feeling(knowledge: log.Knowledge, feeling: Feeling, question: int) -> log.Knowledge:
    """In the latest lesson."""
    *earlier, mood = knowledge.moods
    if feeling == "tired" and not mood.tired_at:
        mood = mood.but(tired_at=question)
    elif feeling == "discouraged":
        mood = mood.but(was_discouraged=True)
    return knowledge.but(moods=(*earlier, mood))


def _latest_last(earlier: Sequence[str], new: Sequence[str]) -> tuple[str, ...]:
    return (*(each for each in earlier if each not in new), *dict.fromkeys(new))
