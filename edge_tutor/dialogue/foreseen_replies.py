"""A written reply takes the place of a general one, when the child says nearly what was foreseen."""

import re
from dataclasses import replace

from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.move import Move
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.dialogue.story_talk import tells_too_much
from edge_tutor.dialogue.telling import as_written, may_be_told, was_just_said
from edge_tutor.dialogue.validation import tells_of_a_mishap
from edge_tutor.dialogue.vocabulary import Say
from edge_tutor.english import aside_lines
from edge_tutor.english.text import plural, sentences, words
from edge_tutor.log.events import AskedIfAnswer, HelpGiven, QuestionKept, WordExplained
from edge_tutor.screen.describing import in_words
from edge_tutor.teaching.comprehension.passage import story_in
from edge_tutor.teaching.comprehension.terms import denies
from edge_tutor.teaching.pictures import thing_to_count
from edge_tutor.teaching.question import Line
from edge_tutor.teaching.replies.foreseen import ForeseenRemark, foreseen_on
from edge_tutor.understanding.nearest_remark import NearestRemark

# Of `NearestRemark.likeness`.
_SURE = 0.77
_BETTER_THAN_A_STOCK_LINE = 0.71
_ON_THE_SAME_TOPIC = 0.57  # enough for chat, whose replies hold for any remark on their topic

_LINES_LATELY = 30
_APPARATUS = frozenset(words("frog basket clock coin robot"))
_ASKS_ONLY_WHAT_IT_IS = re.compile(r"(?i)\bwhat('s| is| are) (an? )?\w+(\?|$)")
_CAN_BE_DROPPED = (AskedIfAnswer, HelpGiven, QuestionKept, WordExplained)


def foreseen_here(context: LessonContext) -> list[ForeseenRemark]:
    """A child often asks about a question just after it has closed, and about a page once they can see it."""
    story, last = story_in(context.lesson), context.last_question
    is_still_in_mind = last and last.skill == context.question.skill
    found = foreseen_on(context.question, *([last] if last and is_still_in_mind else []))
    on_screen = set(words(" ".join([context.question.spoken, *in_words(context.asking.board)])))
    if not story:  # the frog on a number line is no lead to facts about frogs
        topics = {word for word in on_screen if thing_to_count(word)}
        topics |= set(map(plural, topics))
        found = [each for each in found if each.about != "chat" or topics.isdisjoint(each.wording.split())]
    pages = [each for each in story.written if each.page <= context.progress.item] if story else []
    return [*found, *(ForeseenRemark(each.asked, each.reply, "story") for each in pages)]


def things_counted(context: LessonContext) -> frozenset[str]:
    """Lately, and in either number. A child who asks about these is asking about the work."""
    if context.lesson.about != "maths":
        return frozenset()
    lately = words(" ".join([context.question.spoken, *context.tutor_said[:_LINES_LATELY]]))
    names = {name for word in lately if (name := thing_to_count(word))} - _APPARATUS
    return frozenset((*names, *map(plural, names)))


def in_place_of(
    context: LessonContext, move: Move | None, nearest: NearestRemark | None, said: str
) -> Move | None:
    """None leaves `move`, which is the reply to a remark. Where there is no move, any would be better."""
    if not nearest or not _may_be_said(context, nearest.remark, said):
        return None
    remark, facts = nearest.remark, move.facts if move else ()
    if not all(isinstance(fact, _CAN_BE_DROPPED) for fact in facts):
        return None
    is_a_plea = "help" in words(said) or not nearest.is_asked
    if move and is_a_plea and any(isinstance(fact, HelpGiven) for fact in facts):  # they get both
        is_of_this_work = remark.about == "work" and nearest.likeness >= _SURE
        return replace(move, opening=[*_spoken(remark), *move.opening]) if is_of_this_work else None
    knows_better = remark.about == "story" and not _ASKS_ONLY_WHAT_IT_IS.search(said)  # than the glossary
    if any(isinstance(fact, WordExplained) for fact in facts) and not knows_better:
        return None
    talk = move.brief if move and move.brief and move.brief.situation.happening == "talk" else None
    if move and talk and remark.is_news and nearest.likeness >= _ON_THE_SAME_TOPIC:
        opening = [context.say(aside_lines.OPENS_ANY_CHAT)] if move.opening else []
        return replace(move, opening=opening, brief=replace(talk, fallback=Say(text=remark.reply)))
    is_stock = move and (move.is_stock or QuestionKept() in facts)
    if nearest.likeness < (_BETTER_THAN_A_STOCK_LINE if is_stock else _SURE):
        return None
    return as_written(context, [Line(remark.reply)])


def after_an_explanation(
    context: LessonContext, move: Move, nearest: NearestRemark | None, said: str
) -> Move:
    """As in "I counted the rows, but why does it get smaller?", where the question is about to close."""
    is_clear = nearest and nearest.is_asked and nearest.likeness >= _SURE
    if not (nearest and is_clear and _may_be_said(context, nearest.remark, said)):
        return move
    return replace(move, closing=[*_spoken(nearest.remark), *move.closing])


def _spoken(remark: ForeseenRemark) -> list[ReplySegment]:
    return [*map(ReplySegment, sentences(remark.reply))]


def _may_be_said(context: LessonContext, remark: ForeseenRemark, said: str) -> bool:
    if context.lesson.placement or was_just_said(context, remark.reply):  # a placement gives no help
        return False
    if remark.is_news and any(has(said) != has(remark.wording) for has in (denies, tells_of_a_mishap)):
        return False  # an embedding puts "I didn't get invited" next to "I'm going to a party"
    if context.lesson.is_a_story and context.question.skill in ("story", "sentence"):
        return not tells_too_much(context, remark.reply)
    return may_be_told(context, remark.reply, said)
