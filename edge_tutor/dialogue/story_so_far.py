"""Where a child has got to in a story."""

from edge_tutor.dialogue.context import LessonContext
from edge_tutor.teaching.comprehension.passage import story_in
from edge_tutor.teaching.comprehension.terms import roots_in

_MOST_FACTS = 6


def next_page(context: LessonContext) -> int:
    """The position of the first item that they have neither read nor heard."""
    progress = context.progress
    return progress.item + (not progress.is_open or context.question.kind != "read")


def story_facts(context: LessonContext, about: str) -> list[str]:
    """For a converser: the sentences so far that bear most on these words, or else the latest, in order."""
    story, wanted = story_in(context.lesson), roots_in(about)
    if not story:
        return []
    told = story.before(next_page(context))
    bearing = sorted(range(len(told)), key=lambda at: sum(map(story.weight, told[at].roots & wanted)))
    return [told[at].text for at in sorted(bearing[-_MOST_FACTS:])]
