"""Replies to a child's questions and remarks about a story."""

import re
from collections.abc import Sequence
from dataclasses import replace

from edge_tutor.dialogue.briefs import brief_for
from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.move import Move
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.dialogue.story_so_far import next_page, story_facts
from edge_tutor.dialogue.validation import gives_away
from edge_tutor.english import story_lines
from edge_tutor.english.text import words
from edge_tutor.log.events import QuestionKept
from edge_tutor.teaching.comprehension.ideas import ideas_in
from edge_tutor.teaching.comprehension.lookup import StoryAnswer, asks_the_same, look_up
from edge_tutor.teaching.comprehension.passage import Passage, problem_in, story_in
from edge_tutor.teaching.comprehension.terms import concepts, denies, is_content, root, roots, roots_in
from edge_tutor.teaching.open_questions import asking_part

_PREDICTS = re.compile(r"\b(will|won't|gonna|going to|\w+'ll|might|maybe|i bet|i hope|about to)\b")
_OF_THEMSELVES = re.compile(
    r"\b(my (?!favou?rite)|(i|we)('ve| have| had| got| saw| went| did| can| was)\b|me too)"
)


def about_the_story(context: LessonContext, said: str) -> Move | None:
    """None if there is no story, and no word problem."""
    if problem := _open_problem(context):
        return _about_a_problem(context, said, problem)
    if _has_its_own_passage(context):
        return _then_back(context, story_lines.ON_THIS_PAGE)
    if not (story := story_in(context.lesson)):
        return None
    if _is_the_open_question(context, said, story):
        return _then_back(context, story_lines.MY_QUESTION)
    found = look_up(said, story, next_page(context))
    if found.text:
        return _telling(context, found, story_lines.STORY_SAYS)
    if found.source == "untold":
        wondering = story_lines.THINK_WHY if "why" in words(said) else story_lines.IMAGINE
        untold = story_lines.UNTOLD if next_page(context) > story.last_page else story_lines.UNTOLD_SO_FAR
        return replace(_then_back(context, untold, wondering), facts=[QuestionKept()])
    is_here = found.source == "this page" and context.question.kind == "read"
    return _then_back(context, story_lines.ON_THIS_PAGE if is_here else story_lines.AHEAD)


def comment(context: LessonContext, said: str) -> Move:
    """It takes no side on whether a guess is right, since that would tell what happens."""
    line = _reaction(context, said, story_in(context.lesson))
    facts = [fact for fact in story_facts(context, said) if not _tells_too_much(context, fact)]
    return Move(brief=brief_for(context, "open reply", line, facts, said), closing=context.ask_briefly())


def _about_a_problem(context: LessonContext, said: str, problem: Passage) -> Move:
    if _is_the_open_question(context, said, problem):
        return _then_back(context, story_lines.MY_QUESTION)
    if (found := look_up(said, problem, 0)).text:
        return _telling(context, found, story_lines.PROBLEM_SAYS)
    return _then_back(context, story_lines.UNTOLD_IN_A_PROBLEM)


def _open_problem(context: LessonContext) -> Passage | None:
    question = context.question
    is_a_problem = question.kind == "number" and question.skill != "story"
    return problem_in(question.spoken) if is_a_problem else None


def _has_its_own_passage(context: LessonContext) -> bool:
    """A maker's text, which is on the screen for the child to read."""
    question = context.question
    return bool(question.recipe and question.skill == "story" and question.board.words)


def _is_the_open_question(context: LessonContext, said: str, passage: Passage) -> bool:
    is_asked = context.progress.is_open and context.question.kind != "read"
    return is_asked and asks_the_same(said, asking_part(context.question.spoken), passage)


def _telling(context: LessonContext, found: StoryAnswer, lead: Sequence[str]) -> Move:
    if _tells_too_much(context, found.text):
        is_reading = context.question.kind == "read"
        return _then_back(context, story_lines.ON_THIS_PAGE if is_reading else story_lines.AFTER_MY_QUESTION)
    opening = [context.say(lead)] if found.source == "quoted" else []
    return Move(opening=[*opening, ReplySegment(found.text), *context.ask_briefly()])


def _tells_too_much(context: LessonContext, text: str) -> bool:
    """A story's names are on every page, so one to read is given away only whole, or by the word at issue."""
    question, said = context.question, words(text)
    if not context.progress.is_open or question.is_open_ended:
        return False
    if question.kind == "read":
        page = question.answer.split()
        stuck_on = {word for at in question.misread for word in words(page[at])}
        return bool(stuck_on & question.secrets & set(said)) or set(words(question.answer)) <= set(said)
    if question.kind != "word":
        return gives_away(text, question)
    clue = context.progress.as_asked(context.lesson).clue or ""
    telling = frozenset(filter(is_content, question.secrets)) or question.secrets
    answers = roots_in(" ".join([question.answer, *question.accepts])) - roots_in(question.spoken)
    is_the_clue = bool(clue) and (clue in text or text in clue)
    return is_the_clue or bool(answers & roots_in(text)) or gives_away(text, question.but(secrets=telling))


def _reaction(context: LessonContext, said: str, story: Passage | None) -> str:
    text, heard = " ".join(words(said)), list(concepts(said))
    page = next_page(context)
    if _PREDICTS.search(text):
        return context.pick(
            story_lines.IMAGINED if story and page > story.last_page else story_lines.PREDICTED
        )
    if any(each.root == root("like") and each.is_denied for each in heard) and text.startswith("i "):
        return context.pick(story_lines.NOT_ENJOYING)
    if _OF_THEMSELVES.search(text):
        return context.pick(story_lines.REMINDED)
    meant = {each.root for each in heard if not each.is_denied}
    if not re.search(
        r"\bi (really |so |just )?(like|love)", text
    ):  # "he likes mud" is no praise of the story
        meant.discard(root("like"))
    for cues, options in story_lines.REACTIONS.items():
        if meant & roots(cues):
            return context.pick(options)
    if not story:
        return context.pick(story_lines.THINKING_ABOUT_IT)
    # While a question about the story is open, "you noticed" would tell them that they have its answer.
    told = [each.text for each in story.before(page)] if context.question.kind == "read" else []
    if not denies(said) and any(roots_in(said) <= roots_in(each) and ideas_in(said, [each]) for each in told):
        return context.pick(story_lines.NOTICED)
    names = [story.cast.names[each] for each in sorted(story.cast.among(meant)) if each in story.cast.names]
    if names and not gives_away(names[0], context.question):
        return context.pick(story_lines.THINKING_ABOUT, names[0])
    return context.pick(story_lines.THINKING_ABOUT_IT)


def _then_back(context: LessonContext, *replies: Sequence[str]) -> Move:
    return Move(opening=[*map(context.say, replies), *context.ask_briefly()])
