"""Replies where the tutor asked for something other than the answer: a yes or no, a reason or an opinion."""

import re

from edge_tutor.dialogue import asking_how, moves, open_talk
from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.move import Move
from edge_tutor.english import conversation_lines
from edge_tutor.english.asking import is_a_question
from edge_tutor.english.numbers import numbers_in
from edge_tutor.english.text import words
from edge_tutor.log.events import (
    CHAT,
    WORRIES,
    QuestionClosed,
    Strategy,
)
from edge_tutor.teaching.grading import Attempt
from edge_tutor.understanding.meaning import Remark, yes_or_no
from edge_tutor.understanding.verify import Verified

# Even an open question is put aside for these.
_WISHES = ("repeat", "stop", "break", "change_topic", "are_you_real")
_WISHFUL_ACTS = ("meaning", "thinking", "slower", "need", "not_listening", "home_language")
_NO_EXPLANATION = (
    "discouraged",
    "was_it_right",
    "about_the_lesson",
    "why_you_ask",
    "about_the_tutor",
    *WORRIES,
)
_SAYS_WHERE_FROM = re.compile(r"(?i)\b(said|says|told|story|page|read)\b")
_MOST_WORDS_IF_LOST = 7
_CANNOT_SAY = re.compile(r"(?i)i (don'?t know|can'?t say) how")
_GIVES_A_REASON = re.compile(r"(?i)(be)?cause|cos\b|cuz\b")
_QUESTION_WORDS = ("wh", "how", "is ", "was ", "did ", "does ", "but ")  # a retelling is about the story too


def to_what_was_asked(
    context: LessonContext, meaning: Verified, said: str | None, strategy: Strategy | None
) -> Move | None:
    """None if the child did not take that up."""
    progress, remark = context.progress, meaning if isinstance(meaning, Remark) else Remark(None, None)
    asks = (
        remark.act == "about_the_story"
        and (said or "").lower().startswith(_QUESTION_WORDS)
        and not progress.how_asked
    )
    is_a_wish = remark.intent in _WISHES or remark.act in _WISHFUL_ACTS
    if progress.how_asked and remark.act == "home_language" and said:
        return asking_how.explained(context, said, strategy) if strategy else asking_how.cannot_say(context)
    if progress.set_aside or said is None or asks or is_a_wish:
        return None
    if progress.maybe_answer and not isinstance(meaning, Attempt) and (reply := yes_or_no(said)):
        if reply == "yes":
            return moves.answer(context, Attempt(progress.maybe_answer))
        return Move([], [context.say(conversation_lines.STILL_WORKING)])
    if not context.asking.is_open_ended:
        return None
    is_short = len(words(said)) <= _MOST_WORDS_IF_LOST or _CANNOT_SAY.match(said)
    is_lost = remark.intent in ("help", "dont_know", "too_hard") and not strategy and bool(is_short)
    if progress.how_asked:
        return (
            asking_how.cannot_say(context) if is_lost else _to_an_explanation(context, remark, said, strategy)
        )
    # In reply to a story's question, a feeling or an anecdote may be the answer itself.
    if not progress.is_open or (remark.act in _NO_EXPLANATION and is_a_question(" ".join(words(said)[:4]))):
        return None
    return open_talk.open_reply(context, None if is_lost else said)


def to_words_kept_private(context: LessonContext, meaning: Verified, said: str) -> Move | None:
    """A reply to an open question that was not plainly safe. It is not taken up, nor asked for again."""
    is_a_reply = isinstance(meaning, Remark) and not (meaning.tone or meaning.intent in _WISHES)
    is_a_reply &= len(words(said)) > _MOST_WORDS_IF_LOST and not context.progress.set_aside
    if not (is_a_reply and context.asking.is_open_ended):
        return None
    closed = [QuestionClosed(how="passed")] if context.progress.is_open else []
    return Move(
        closed, [context.say(conversation_lines.HEARD_THEM_OUT)], closing=context.knowing(*closed).go_on()
    )


def _to_an_explanation(
    context: LessonContext, remark: Remark, said: str, strategy: Strategy | None
) -> Move | None:
    """None if it is something else."""
    if remark.act in (None, "why", "was_it_right", "why_you_ask") and _asks_why_it_asks(said):
        return Move([], [context.say(conversation_lines.WHY_I_ASK)], closing=context.go_on())
    if context.question.skill == "story" and _SAYS_WHERE_FROM.search(said):
        strategy = "looked_back"
    is_chat = remark.act in CHAT or remark.intent == "curious_question"
    is_chat &= not (numbers_in(said) or _GIVES_A_REASON.match(said))
    is_an_aside = remark.tone in ("unwell", "sad", "anxious") or remark.act in _NO_EXPLANATION or is_chat
    if remark.act == "needs_a_word":
        return asking_how.cannot_say(context)
    if (is_an_aside or remark.act == "may_use") and not strategy:
        return None
    return asking_how.explained(context, said, strategy)


def _asks_why_it_asks(said: str) -> bool:
    return is_a_question(said) and not {"why", "wrong", "right"}.isdisjoint(words(said)[:4])
