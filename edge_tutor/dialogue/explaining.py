"""Answers to a child's questions about a word or a method. None costs a rung of help, or gives a grade.

Each is None if there is nothing true to say.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import chain

from edge_tutor.dialogue.briefs import brief_for
from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.defining import (
    READ_IT_FIRST,
    WE_ARE_FINDING_OUT,
    WordExplanation,
    keeps_the_answer,
    surroundings_of,
    was_just_said,
)
from edge_tutor.dialogue.move import Move
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.dialogue.validation import MOST_WORDS_IN_A_LINE
from edge_tutor.english.numbers import number_name, numbers_in
from edge_tutor.english.text import sentences, words
from edge_tutor.log.events import Event, WordExplained
from edge_tutor.screen.view import Board
from edge_tutor.teaching.glossary import finding
from edge_tutor.teaching.glossary.entries import is_common
from edge_tutor.teaching.methods.answers import MethodTable, answers_to, usual_answers
from edge_tutor.teaching.methods.reasons import why_not
from edge_tutor.teaching.numbers import MOST_IN_A_GROUP, group_of, numbered
from edge_tutor.teaching.question import Line, Question, as_words

_LONGEST_TO_ASK_IN_FULL = 16  # words
_LONGEST_WORKING_TO_RETELL = 55
_LINES_OF_A_HINT = 4
_TIME_TO_LOOK_S = 0.6

_ASKS_YES_OR_NO = re.compile(
    r"(?<!how )(?<!why )\b(do|should|can|could|shall|must|does|is|are|am) \w+|\bwhich\b"
)
_ASKS_HOW_OR_WHY = re.compile(r"\b(how|why)\b")
_HOW_OF_SOMETHING_ELSE = re.compile(
    r"\bhow (old|big|tall|far|come|(do|does|did|can|is|are) (?!(i|you|we|it|this|that|these)\b))"
)
_HOW_YOU_DID_IT = re.compile(r"\bhow (did|'d) (you|we)\b")
_OF_AN_ANSWER = frozenset(
    words("why why's how come but so is isn't was wasn't it it's its that that's this not no the a an answer")
    + words("do does did don't doesn't can't i we you my me have to get got know say said work works right")
    + words("wrong and or like way be take away make makes equal equals what for one last wait oh okay yes")
    + words("correct true though cause um uh er erm huh sure count mistake understand")
)
_OF_AN_OPERATION = re.compile(r"\b(plus|minus|add\w*|subtract\w*|tak\w+ away|times|multipl\w+|divid\w+)\b")


def meaning(context: LessonContext, said: str) -> Move | None:
    around, question = surroundings_of(context), context.question
    asked = finding.words_asked_about(said, around)
    if not asked and (number := finding.number_asked_about(said)) is not None:
        return _how_many_that_is(context, number)
    if not asked and finding.only_points(said):
        is_to_read = context.progress.is_open and question.kind == "read"
        if is_to_read and (len(question.answer.split()) == 1 or "this" in words(said)):
            return _told(context, [Line(READ_IT_FIRST)])
        hardest = finding.hardest_just_said(around, question.secrets if is_to_read else ())
        asked = [finding.WordAsked(hardest)] if hardest else []
    told = [WordExplanation(context, each, around, said) for each in asked]
    facts = [WordExplained(word=each.entry.word) for each in told if each.entry]
    return _told(context, [line for each in told for line in each.lines], facts) if told else None


def asks_about(context: LessonContext, said: str) -> bool:
    """Whether a curious question asks no more than what a word in the glossary means."""
    around = surroundings_of(context)
    asked = finding.words_asked_about(said, around)
    if not asked or not all(each.is_all_they_asked for each in asked):
        return False
    phrase, text = asked[0].phrase, " ".join(words(said))
    sense = around.likeliest(phrase, said)[0]
    if finding.wants_a_value(said) and len(asked) == 1:
        is_a_thing = sense.meaning.startswith("The ") and not sense.is_a_term  # "what's the moon?"
        return is_a_thing or sense.word.endswith(" sign") or bool(around.met(phrase) and not sense.is_a_term)
    return not is_common(phrase) or bool(re.search(r"\b(an?|means?)\b", text))  # not "what's next?"


def how(context: LessonContext, said: str) -> Move | None:
    """None, too, once every way to start has just been said: it is then time for the help ladder."""
    text, question = " ".join(words(said)), context.question
    if not _ASKS_HOW_OR_WHY.search(text) and (move := _checked(context, said)):
        return move
    if _HOW_YOU_DID_IT.search(text) and (move := _about_the_last(context)):
        return move
    if named := _wording(context, answers_to("how", said, question)):
        return _explained(context, named, said)
    if _HOW_OF_SOMETHING_ELSE.search(text) or re.search(r"\bspell\b", text):
        return None
    start = _wording(context, usual_answers("how", question))
    return _explained(context, start, said) if start and not was_just_said(context, start) else None


def why(context: LessonContext, said: str) -> Move | None:
    """A bare "why?" is about whatever the tutor has just said or done."""
    question, progress = context.question, context.progress
    last = context.last_question if progress.is_open else question
    if named := _wording(
        context, chain(*(answers_to("why", said, each) for each in (question, last) if each))
    ):
        return _explained(context, named, said)
    if _OF_AN_OPERATION.search(said.lower()) and not numbers_in(said) and question.relation:
        return which_operation(context, said)
    if not _is_about_the_work(context, said, last):
        return None
    if progress.is_open and progress.wrong_answer is not None:
        reasons = why_not(question, progress.wrong_answer)
        if reason := _wording(context, chain([reasons], usual_answers("why", question))):
            return _told(context, [Line(reason)])
    is_on_this_one = progress.is_open and (
        progress.rung > progress.twin or _names_the_open_one(context, said)
    )
    if not is_on_this_one and (move := _about_the_last(context)):
        return move
    hint = " ".join(context.tutor_said[:_LINES_OF_A_HINT]) if progress.rung else ""
    hinted = answers_to("why", hint.replace(context.asking.spoken, ""), question)
    reason = _wording(context, chain(hinted, usual_answers("why", question)))
    return _explained(context, reason, said) if reason else None


def which_operation(context: LessonContext, said: str) -> Move | None:
    relation = context.question.relation
    if relation and all(keeps_the_answer(context, line.text) for line in relation):
        return _told(context, relation, keeps_the_board=True)
    if not _OF_AN_OPERATION.search(said.lower()) and (move := _from_tables(context, said, "checks")):
        return move
    answer = _wording(context, usual_answers("operation", context.question))
    return _told(context, [Line(answer)]) if answer else None


def may_use(context: LessonContext, said: str) -> Move | None:
    if move := _from_tables(context, said, "tools", "checks"):
        return move
    is_to_count = re.search(r"\bcount\b", said.lower()) and context.question.kind == "number"
    return _told(context, [Line("Yes, of course! Count out loud if it helps.")]) if is_to_count else None


def _checked(context: LessonContext, said: str) -> Move | None:
    """Answers "do I start with the big number?", and the like."""
    text = " ".join(words(said))
    if move := _from_tables(context, said, "checks", "tools"):
        return move
    is_a_proposal = _ASKS_YES_OR_NO.search(text) and _OF_AN_OPERATION.search(text)
    return which_operation(context, said) if is_a_proposal else None


def _from_tables(context: LessonContext, said: str, *tables: MethodTable) -> Move | None:
    answer = _wording(context, chain(*(answers_to(table, said, context.question) for table in tables)))
    return _told(context, [Line(answer)]) if answer else None


def _wording(context: LessonContext, answers: Iterable[Sequence[str]]) -> str | None:
    """Of the first answer that can be given safely, a wording that the child has not just heard."""
    for wordings in answers:
        if safe := [text for text in wordings if keeps_the_answer(context, text)]:
            return min(safe, key=lambda text: was_just_said(context, text))
    return None


def _is_about_the_work(context: LessonContext, said: str, last: Question | None) -> bool:
    """Unlike "why is the sky blue?", and unlike "why did she hide?", which the story must answer."""
    question = context.question
    known = [context.progress.wrong_answer or "", last.answer if last else ""]
    if question.skill != "story" and not context.lesson.is_a_story:
        known += [question.spoken, *context.tutor_said[: 2 * _LINES_OF_A_HINT]]
    allowed = _OF_AN_ANSWER.union(words(" ".join(known)))
    return all(word in allowed or numbers_in(word) or _OF_AN_OPERATION.match(word) for word in words(said))


def _names_the_open_one(context: LessonContext, said: str) -> bool:
    numbers = set(numbers_in(said))
    return len(numbers) > 1 and numbers <= set(numbers_in(context.question.spoken))


def _about_the_last(context: LessonContext) -> Move | None:
    """Its working, unless that was just heard, is long, or happens to hold the open answer."""
    last = context.last_question if context.progress.is_open else context.question
    if not last or last.is_a_choice or last.is_open_ended:
        return None
    reason = _wording(context, usual_answers("why", last))
    working = [Line(text, (board or last.board).untouchable) for text, board in last.worked if text]
    spoken = " ".join(line.text for line in working)
    is_short = 0 < len(words(spoken)) <= _LONGEST_WORKING_TO_RETELL
    if is_short and keeps_the_answer(context, spoken) and not was_just_said(context, spoken):
        lines = [*([Line(reason)] if reason and len(working) < 3 else []), *working]
    elif reason:
        solved = last.solved.text if keeps_the_answer(context, last.solved.text) else ""
        lines = [Line(reason), *([Line(solved)] if solved else [])]
    else:
        return None
    back = [Line("Now, back to our new question.")] if context.progress.is_open else []
    return _told(context, [*lines, *(line for line in back if keeps_the_answer(context, line.text))])


def _how_many_that_is(context: LessonContext, number: int) -> Move | None:
    """For a child who is learning the English names of numbers."""
    if not 0 < number <= MOST_IN_A_GROUP:
        return None
    if str(number) == context.question.answer and number in numbers_in(context.question.spoken):
        return _told(context, [Line(WE_ARE_FINDING_OUT)])
    name = number_name(number)
    # The child named it, and any number is shown alike, so this says nothing about the answer.
    board = Board(words=as_words(str(number)), groups=numbered([group_of("star", number)]))
    return _told(context, [Line("It is this many.", board)], [WordExplained(word=name)])


def _explained(context: LessonContext, text: str, said: str) -> Move:
    """A converser may reword an answer that fits in one of its lines."""
    if len(words(text)) > MOST_WORDS_IN_A_LINE:
        return _told(context, [Line(text)])
    return Move(
        brief=brief_for(context, "explain", text, sentences(text), said), closing=_asked_again(context)
    )


def _told(
    context: LessonContext,
    lines: Sequence[Line],
    facts: Sequence[Event] = (),
    *,
    keeps_the_board: bool = False,
) -> Move:
    segments = [
        ReplySegment.of(Line(sentence, None if at else line.board))
        for line in lines
        for at, sentence in enumerate(sentences(line.text) or [""])
    ]
    has_drawn = any(line.board for line in lines) and not keeps_the_board
    look = [ReplySegment(wait_s=_TIME_TO_LOOK_S)] if has_drawn else []
    return Move(facts, [*segments, *look], closing=_asked_again(context, redraws=has_drawn))


def _asked_again(context: LessonContext, *, redraws: bool = False) -> list[ReplySegment]:
    """Of a long word problem, only what it asks."""
    if not context.progress.is_open:
        return context.ask_again()
    asking = context.asking
    *before, last = sentences(asking.spoken) or [""]
    is_long = len(words(asking.spoken)) > _LONGEST_TO_ASK_IN_FULL and len(numbers_in(" ".join(before))) > 1
    text = last if is_long and re.search(r"(?i)\bhow (many|much)\b", last) else asking.spoken
    return [ReplySegment.of(Line(text, asking.board if redraws else None))]
