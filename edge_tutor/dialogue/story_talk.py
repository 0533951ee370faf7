"""Talk about a story: a child's questions and remarks, and replies to an open question."""

from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.move import Move
from edge_tutor.english import lines
from edge_tutor.log.events import QuestionClosed


def about_the_story(context: LessonContext, said: str) -> Move | None:
    """None if there is no story."""
    return None


def comment(context: LessonContext, said: str) -> Move:
    return Move(opening=[context.say(lines.THANKS_FOR_TELLING), *context.ask_again()])


def open_reply(context: LessonContext, said: str | None) -> Move:
    """`said` is None if the child does not know, or wants help."""
    return pass_over(context)


def pass_over(context: LessonContext) -> Move:
    """For a tap on the arrow of an open question."""
    closed = QuestionClosed(how="passed")
    return Move([closed], [context.say(lines.THANK_YOU)], closing=context.knowing(closed).go_on())
