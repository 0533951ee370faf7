"""What the tutor made of a child's talk, in words for an adult."""

from collections import Counter
from typing import NamedTuple

from edge_tutor.english.text import and_list, plural
from edge_tutor.log import events as log
from edge_tutor.teaching.mood import is_often_discouraged, usually_tires_at
from edge_tutor.teaching.needs import slips_in

NOT_COUNTED = "not counted: the child said they were misheard"
NOTED = (
    "showed_working", "thinking_asked", "strategy_used", "strategy_offered", "word_explained",
    "question_kept", "asked_if_answer", "mark_doubted", "slowed_down",
)  # fmt: skip
STRATEGY_NAMES: dict[log.Strategy, str] = {
    "count_all": "counting all",
    "count_on": "counting on",
    "count_back": "counting back",
    "count_up": "counting up",
    "fingers": "fingers",
    "doubles": "doubles",
    "make_ten": "making ten",
    "tens_and_ones": "tens and ones",
    "round_and_adjust": "rounding and adjusting",
    "related_fact": "a related fact",
    "known_fact": "a known fact",
    "adding_again": "repeated adding",
    "skip_counting": "skip counting",
    "sounding_out": "sounding out",
    "chunks": "chunks of the word",
    "makes_sense": "what makes sense",
    "looked_back": "looking back at the text",
    "picture": "the picture",
    "in_my_head": "working in their head",
    "guess": "guessing",
}


class StrategiesInUse(NamedTuple):
    skill: str
    used: list[tuple[str, int]]  # with how often of late, the commonest first
    offered: str  # if they have not taken it up yet


def note_on(event: log.Event) -> str:
    """Empty for an event that is not among those `NOTED`."""
    match event:
        case log.ShowedWorking():
            return (
                f"Working, {'all true' if event.is_true else 'with a false step'}: {'; '.join(event.steps)}"
            )
        case log.ThinkingAsked():
            return "Asked for their thinking"
        case log.StrategyUsed():
            return f"Strategy used: {STRATEGY_NAMES[event.strategy]}"
        case log.StrategyOffered():
            return f"Strategy suggested: {STRATEGY_NAMES[event.strategy]}"
        case log.WordExplained():
            return f"Word explained{' again, unasked' * event.as_a_reminder}: {event.word}"
        case log.QuestionKept():
            return "Question kept for a grown-up"
        case log.AskedIfAnswer():
            return f"Not marked: {event.value} may have been only a step"
        case log.MarkDoubted():
            return "Says that they were misheard"
        case log.SlowedDown():
            return "The tutor speaks more slowly from here"
    return ""


def strategies_in_use(knowledge: log.Knowledge) -> list[StrategiesInUse]:
    found = []
    for skill, used in sorted(knowledge.strategies.items()):
        counted = Counter(STRATEGY_NAMES[each] for each in reversed(used)).most_common()
        offered = knowledge.offered.get(skill)
        untried = STRATEGY_NAMES[offered] if offered and offered not in used else ""
        found.append(StrategiesInUse(skill, counted, untried))
    return found


def habits_of(knowledge: log.Knowledge) -> list[str]:
    """All else that the tutor remembers and acts on, so that none of it is hidden from an adult."""
    slips = [skill for skill in sorted(knowledge.false_steps) if slips_in(knowledge, skill)]
    tires_at = usually_tires_at(knowledge.moods)
    habits = (
        f"Has false steps in their working in {and_list(slips)}." if slips else "",
        f"Tends to tire by question {tires_at}." if tires_at else "",
        "Has sounded discouraged in more than one recent lesson."
        if is_often_discouraged(knowledge.moods)
        else "",
        f"Likes {plural(knowledge.likes)}." if knowledge.likes else "",
        f"Would rather not count {and_list(map(plural, knowledge.dislikes))}." if knowledge.dislikes else "",
    )
    return [habit for habit in habits if habit]
