"""Replies to a child's questions and remarks about a story."""

import re
from collections.abc import Sequence
from dataclasses import replace

from edge_tutor.dialogue.briefs import brief_for
from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.move import Move
from edge_tutor.dialogue.problem_talk import detail
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.dialogue.story_remarks import reaction
from edge_tutor.dialogue.story_so_far import next_page, story_facts
from edge_tutor.dialogue.telling import then_ask
from edge_tutor.dialogue.validation import gives_away
from edge_tutor.dialogue.work_talk import written_answer
from edge_tutor.english import story_lines
from edge_tutor.english.text import words
from edge_tutor.log.events import QuestionKept
from edge_tutor.teaching.comprehension.lookup import StoryAnswer, asks_the_same, look_up
from edge_tutor.teaching.comprehension.passage import Passage, problem_in, story_in
from edge_tutor.teaching.comprehension.terms import is_content, roots_in
from edge_tutor.teaching.open_questions import asking_part

_ASKS_WHY = re.compile(r"\b(why|how)\b")
OF_THINGS_IN_GENERAL = re.compile(r"\b(real|really|in real life|(do|are|can) (all )?\w+s)\b")


def about_the_story(context: LessonContext, said: str) -> Move | None:
    """None if there is no story, and no word problem."""
    if problem := _open_problem(context):
        return _about_a_problem(context, said, problem)
    if _has_its_own_passage(context):
        return then_ask(context, story_lines.ON_THIS_PAGE)
    if not (story := story_in(context.lesson)):
        return None
    if _is_the_open_question(context, said, story):
        return then_ask(context, story_lines.MY_QUESTION)
    is_in_sight = context.progress.is_open and context.question.kind == "read"
    found = look_up(said, story, next_page(context), is_in_sight=is_in_sight)
    if found.source != "written" and (move := written_answer(context, said)):
        return move
    if found.text:
        return _telling(context, found, story_lines.STORY_SAYS)
    if found.source == "untold":
        return replace(then_ask(context, _wondering(context, said, story)), facts=[QuestionKept()])
    is_here = found.source == "this page" and context.question.kind == "read"
    return then_ask(context, story_lines.ON_THIS_PAGE if is_here else story_lines.AHEAD)


def comment(context: LessonContext, said: str) -> Move:
    line = reaction(context, said)
    facts = [fact for fact in story_facts(context, said) if not tells_too_much(context, fact)]
    return Move(brief=brief_for(context, "open reply", line, facts, said), closing=context.ask_briefly())


def _about_a_problem(context: LessonContext, said: str, problem: Passage) -> Move:
    if _is_the_open_question(context, said, problem):
        return then_ask(context, story_lines.MY_QUESTION)
    if move := written_answer(context, said) or detail(context, said):
        return move
    if (found := look_up(said, problem, 0)).text:
        return _telling(context, found, story_lines.PROBLEM_SAYS)
    return replace(then_ask(context, story_lines.UNTOLD_IN_A_PROBLEM), facts=[QuestionKept()])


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
    if tells_too_much(context, found.text):
        is_reading = context.question.kind == "read"
        return then_ask(context, story_lines.ON_THIS_PAGE if is_reading else story_lines.AFTER_MY_QUESTION)
    opening = [context.say(lead)] if found.source == "quoted" else []
    return Move([], [*opening, ReplySegment(found.text)], closing=context.ask_briefly())


def tells_too_much(context: LessonContext, text: str) -> bool:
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


def _wondering(context: LessonContext, said: str, story: Passage) -> Sequence[str]:
    text = " ".join(words(said))
    is_of_nobody = not re.search(r"\b(he|she|they|him|her|it|did\w*|was\w*)\b", text)
    told = roots_in(" ".join(each.text for each in story.before(story.last_page + 1)))
    is_in_it = story.cast.among(roots_in(said)) or told & roots_in(" ".join(re.findall(r"\bthe (\w+)", text)))
    if is_of_nobody and (OF_THINGS_IN_GENERAL.search(text) or not is_in_it):
        return story_lines.OF_THE_WORLD
    if not _ASKS_WHY.search(text) or re.search(r"\bhow (old|many|big|much)\b", text):
        return story_lines.IMAGINE
    return story_lines.THINK_WHY if next_page(context) > story.last_page else story_lines.WATCH_FOR_CLUES
