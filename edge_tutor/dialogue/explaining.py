"""Answers to a child's questions about a word or a method. None costs a rung of help, or gives a grade.

Each is None if there is nothing true to say.
"""

import re
from itertools import chain

from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.defining import READ_IT_FIRST, WE_ARE_FINDING_OUT, WordExplanation, surroundings_of
from edge_tutor.dialogue.justifying import NAMES_AN_OPERATION, justified, last_one_explained
from edge_tutor.dialogue.move import Move
from edge_tutor.dialogue.problem_talk import detail, operation_explained
from edge_tutor.dialogue.telling import as_written, keeps_the_answer, safe_wording, to_reword, was_just_said
from edge_tutor.dialogue.work_talk import is_in_the_tasks_words, likens_the_sum, written_answer
from edge_tutor.english import sound_lines
from edge_tutor.english.numbers import number_name, numbers_in
from edge_tutor.english.text import capitalised, words
from edge_tutor.log.events import WordExplained
from edge_tutor.screen.view import Board
from edge_tutor.teaching.glossary import finding
from edge_tutor.teaching.glossary.entries import is_common
from edge_tutor.teaching.methods.answers import MethodTable, answers_to, usual_answers
from edge_tutor.teaching.numbers import MOST_IN_A_GROUP, group_of, numbered
from edge_tutor.teaching.phonics import is_made_up
from edge_tutor.teaching.question import Line, as_words

_ASKS_YES_OR_NO = re.compile(r"\b(do|should|can|could|shall|must|does|is|are|am) \w+")
_ASKS_HOW = re.compile(r"\b(how|why)\b")
_HOW_OF_SOMETHING_ELSE = re.compile(
    r"\bhow (old|big|tall|far|come|(do|does|did|can|is|are) (?!(i|you|we|it|this|that|these)\b))|\bspell\b"
)
_ASKS_OF_A_THING = re.compile(r"(?i)\b(tick|(what('s| is| are)) (the|those|these|that) .*\bfor)\b")
_OF_THE_TASK = re.compile(r"\b(i|we|it|it's|this|that|there|they)\b")
_ASKS_WHAT_TO_DO = re.compile(
    r"\b(do|should|shall|must|am) (i|we)\b|\b(i|we) (have|need|got) to\b|\b(supposed|meant) to\b"
    r"|\bwhich (one|number|word|bit|part)\b|\bwhat (now|next)\b|\bwhat to do\b|\blike (this|that)$"
)
_HOW_YOU_DID_IT = re.compile(r"\bhow('d| did) (you|we)\b")
_ASKS_IF_IT_IS_BAD = re.compile(r"(?i)\b(cheat\w*|naughty|bad|babyish)\b")


def meaning(context: LessonContext, said: str) -> Move | None:
    if _asks_about_a_made_up_word(context, said):
        return as_written(context, [Line(sound_lines.MEANS_NOTHING)])
    around, question = surroundings_of(context), context.question
    asked = finding.words_asked_about(said, around)
    is_of_a_word = (
        asked and all(each.is_all_they_asked for each in asked) and not _ASKS_OF_A_THING.search(said)
    )
    if not is_of_a_word and (move := written_answer(context, said)):
        return move
    if not asked and (number := finding.number_asked_about(said)) is not None:
        return _how_many_that_is(context, number)
    if not asked and finding.only_points(said):
        is_to_read = context.progress.is_open and question.kind == "read" and not question.asks_for_a_sound
        if is_to_read and (len(question.answer.split()) == 1 or "this" in words(said)):
            return as_written(context, [Line(READ_IT_FIRST)])
        hardest = finding.hardest_just_said(around, question.secrets if is_to_read else ())
        asked = [finding.WordAsked(hardest)] if hardest else []
    told = [WordExplanation(context, each, around, said) for each in asked]
    facts = [WordExplained(word=each.entry.word) for each in told if each.entry]
    return as_written(context, [line for each in told for line in each.lines], facts) if told else None


def the_tutors_own_word(context: LessonContext, said: str) -> Move | None:
    """For words that are not plainly safe. The reply can then hold nothing that came from the child."""
    around = surroundings_of(context)
    asked = finding.words_asked_about(said, around)
    used = f" {' '.join(words(' '.join([*around.question, *around.choices, *around.tutor_said])))} "
    phrase = next((each.phrase for each in asked if f" {each.phrase} " in used), None)
    return meaning(context, f"what does {phrase} mean") if phrase else None


def asks_about(context: LessonContext, said: str) -> bool:
    """Whether a curious question asks no more than what a word in the glossary means."""
    if likens_the_sum(context, said):
        return True
    around = surroundings_of(context)
    asked = finding.words_asked_about(said, around)
    if not asked or not all(each.is_all_they_asked for each in asked):
        return False
    phrase = asked[0].phrase
    if asked[0].offered:
        return True
    if finding.wants_a_value(said) and len(asked) == 1:
        sense = around.likeliest(phrase, said)[0]
        if sense.is_a_term:
            return sense.word.endswith(" sign")
        is_one_of_a_kind = sense.meaning.startswith("The ")  # "what's the moon?"
        return is_one_of_a_kind or (bool(around.met(phrase)) and not is_common(phrase))
    return not is_common(phrase) or bool(re.search(r"(?i)\b(an?|means?)\b", said))  # not "what's next?"


def how(context: LessonContext, said: str) -> Move | None:
    """None, too, once every way to start has just been said: it is then time for the help ladder."""
    text, question = " ".join(words(said)), context.question
    if move := written_answer(context, said):
        return move
    if not _ASKS_HOW.search(text):  # "do I start with the big number?"
        if move := _looked_up(context, said, "checks", "tools"):
            return move
        if _ASKS_YES_OR_NO.search(text) and NAMES_AN_OPERATION.search(text):
            return which_operation(context, said)
    if _HOW_YOU_DID_IT.search(text) and (move := last_one_explained(context)):
        return move
    if named := safe_wording(context, answers_to("how", said, question)):
        return to_reword(context, named, said)
    if _HOW_OF_SOMETHING_ELSE.search(text):
        return None
    start = safe_wording(context, usual_answers("how", question))
    return to_reword(context, start, said) if start and not was_just_said(context, start) else None


def why(context: LessonContext, said: str) -> Move | None:
    is_named = any(answers_to("why", said, context.question))
    is_of_the_operation = NAMES_AN_OPERATION.search(said) and not numbers_in(said)  # "why do we add?"
    if is_of_the_operation and not is_named and (move := operation_explained(context, said)):
        return move
    return written_answer(context, said) or justified(context, said) or detail(context, said)


def which_operation(context: LessonContext, said: str) -> Move | None:
    if move := written_answer(context, said):
        return move
    if not NAMES_AN_OPERATION.search(said) and (move := _looked_up(context, said, "checks")):
        return move
    answer = safe_wording(context, usual_answers("operation", context.question))
    return operation_explained(context, said) or (as_written(context, [Line(answer)]) if answer else None)


def may_use(context: LessonContext, said: str) -> Move | None:
    return _looked_up(context, said, "tools", "checks") or written_answer(context, said)


def about_the_work(context: LessonContext, said: str) -> Move | None:
    """For a question about the task, its screen or its story problem. None for one about the world."""
    text, is_open = " ".join(words(said)), context.progress.is_open
    if move := written_answer(context, said):
        return move
    asks_why = re.search(r"\b(why|how come)\b", text)
    if is_open and NAMES_AN_OPERATION.search(text) and not numbers_in(text):
        return (why(context, said) if asks_why else None) or which_operation(context, said)
    if move := detail(context, said):
        return move
    if not is_in_the_tasks_words(context, said):
        return None
    if asks_why:
        return why(context, said) if _OF_THE_TASK.search(text) else None
    return how(context, said) if is_open and _ASKS_WHAT_TO_DO.search(text) else None


def _asks_about_a_made_up_word(context: LessonContext, said: str) -> bool:
    """The glossary would take it for a real word that was misheard."""
    recent = filter(None, (context.question, context.last_question))
    named = [each.answer.lower() for each in recent if is_made_up(each.answer, each.says)]
    is_on_show = context.question.answer.lower() in named
    return not set(named).isdisjoint(words(said)) or (is_on_show and finding.only_points(said))


def _looked_up(context: LessonContext, said: str, *tables: MethodTable) -> Move | None:
    answer = safe_wording(context, chain(*(answers_to(table, said, context.question) for table in tables)))
    if (
        answer and answer.startswith("Yes") and _ASKS_IF_IT_IS_BAD.search(said)
    ):  # the written yes is to "may I?"
        answer = f"There's nothing wrong with that. {capitalised(answer.removeprefix('Yes').lstrip('!,. '))}"
    return as_written(context, [Line(answer)]) if answer else None


def _how_many_that_is(context: LessonContext, number: int) -> Move | None:
    """For a child who is learning the English names of numbers."""
    if not 0 < number <= MOST_IN_A_GROUP:
        return None
    name, question = number_name(number), context.question
    if str(number) == question.answer and number in numbers_in(question.spoken):
        return as_written(context, [Line(WE_ARE_FINDING_OUT)])
    # Any number that they name is shown alike, so this says nothing of the answer.
    board = Board(words=as_words(str(number)), groups=numbered([group_of("star", number)]))
    text = f"{name if keeps_the_answer(context, name) else 'that'} is this many."
    return as_written(context, [Line(capitalised(text), board)], [WordExplained(word=name)])
