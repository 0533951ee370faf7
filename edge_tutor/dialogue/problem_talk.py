"""Answers about a word problem: why a step takes its operation, and what its story tells."""

import re
from collections.abc import Sequence

from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.move import Move
from edge_tutor.dialogue.telling import as_written, keeps_the_answer, safe_wording
from edge_tutor.english.text import words
from edge_tutor.screen.view import Board
from edge_tutor.teaching.comprehension.lookup import asks_the_same, look_up
from edge_tutor.teaching.comprehension.passage import Passage, problem_in
from edge_tutor.teaching.comprehension.terms import LIGHT, roots_in
from edge_tutor.teaching.open_questions import asking_part
from edge_tutor.teaching.question import Line
from edge_tutor.teaching.sums import Sign
from edge_tutor.teaching.word_problems import wording
from edge_tutor.teaching.word_problems.later_steps import relations_in, step_in_hand
from edge_tutor.teaching.word_problems.problem_types import StoryRelation

_OPERATIONS: dict[Sign, str] = {
    "+": r"plus\w*|add\w*",
    "-": r"minus\w*|subtract\w*|tak\w+ ?away",
    "x": r"times\w*|multipl\w+",
    "/": r"divid\w+",
}
_GOES_BY_A_WORD = re.compile(
    r"\b(gives?|gave|more|fewer|less|left|got|gets|altogether)\b.*\b(means?|was|is)\b"
    r"|\b(says?|said) (gives?|gave|more|fewer|less|left|got|gets|altogether)\b"
)
_NO_KEY_WORDS = "The same word can go either way. What happens in the story is what counts."
_NO_GROUPS = "This story is different. It has no equal groups."
# What is asked, what the story must hold for the answer to be true, and the answer.
_DETAILS = (
    (
        r"\b(get|keep|have)s? (any|some|one|none)\b|\b(count|include) (her|him)|\b(her|him)self\b",
        r"\bgives them all\b",
        "They are all given away, so none are kept. Only the friends get a share.",
    ),
    (
        r"\b(only|just) (has|have|got|holds)|\b(open|whole) (a |the )?(pack|box|bag)",
        r"\bin each\b.*\bgives\b",
        "They can be opened up and put together. So think about all of them at once.",
    ),
    (
        r"\b(all|each|every|both)\b.*\b(the same|same (number|amount))|\bis it fair\b",
        r"\b(in each|equally|fairly)\b",
        "Yes, every group has the same amount.",
    ),
    (
        r"\bwho (is|are) (the )?(\w+|her friends|his friends)$|^who's \w+$|\b(real|true story)\b|\bhow old\b",
        r"",
        "The people in our puzzles are made up. You can picture them any way you like.",
    ),
    (
        r"\b(why|how come)\b.*\b(giv\w+|gave|buy\w*|bought|want\w*|need\w*|eat\w*|ate|los\w+|so many|fl[ye]w?"
        r"|go|went|leave|sell|sold|share)\b|\bwhere did \w+ (get|go|buy)|\bwhat (colou?r|kind)"
        r"|\b(does|do|did|is|are|was) \w+ (like|love|happy|sad|cross|friends|sisters|a girl|a boy)\b",
        r"",
        "You can imagine that part your own way! It won't change the numbers.",
    ),
)


def operation_explained(context: LessonContext, said: str) -> Move | None:
    """Only the step that they ask about, or else the one in hand. Its drawing stays up, to work from."""
    question, text = context.question, " ".join(words(said))
    relations, lines = relations_in(question), list(question.relation)
    if len(relations) > 1:
        at = _step_asked_about(context, relations, text)
        told = [
            *wording.why(relations[at]),
            f"So {'next' if at else 'first'} we {wording.operation(relations[at])}.",
        ]
        lines = [
            Line(each, Board(piece=relations[at].model, choices=question.board.choices)) for each in told
        ]
    if not (lines := [line for line in lines if keeps_the_answer(context, line.text)]):
        return None
    has_no_groups = relations and all(fact.sign in "+-" for fact in question.sums)
    if _GOES_BY_A_WORD.search(text) and _signs_in(text):
        lines.insert(0, Line(_NO_KEY_WORDS))
    elif has_no_groups and _signs_in(text) == ["x"] and len({fact.right for fact in question.sums}) > 1:
        lines.insert(0, Line(_NO_GROUPS))
    return as_written(context, lines, leaves_the_board=True)


def detail(context: LessonContext, said: str) -> Move | None:
    """None for a question that only shares a word with the story, such as "what do dragons eat?"."""
    question, text = context.question, " ".join(words(said))
    problem = problem_in(question.spoken) if question.kind == "number" and question.skill != "story" else None
    if not problem or not _is_about(problem, question.spoken, text):
        return None
    if asks_the_same(said, asking_part(question.spoken), problem):
        return None
    story = question.spoken.lower()
    written = (
        [answer] for asked, told, answer in _DETAILS if re.search(asked, text) and re.search(told, story)
    )
    found = look_up(said, problem, 0).text
    quoted = [[f"It tells us this. {found}"]] if found else []
    answer = safe_wording(context, [*written, *quoted])
    return as_written(context, [Line(answer)]) if answer else None


def _is_about(problem: Passage, story: str, text: str) -> bool:
    asked = roots_in(text) - LIGHT
    names_somebody = asked & problem.cast.names.keys() or re.search(r"\b(he|she|they|him|her)\b", text)
    return bool(names_somebody or (asked and asked <= roots_in(f"{story} same amount number many fair real")))


def _signs_in(text: str) -> list[Sign]:
    """In the order that they are said."""
    found = ((re.search(rf"\b({cue})\b", text), sign) for sign, cue in _OPERATIONS.items())
    return [sign for _, sign in sorted((at.start(), sign) for at, sign in found if at)]


def _step_asked_about(context: LessonContext, relations: Sequence[StoryRelation], text: str) -> int:
    in_hand = step_in_hand(relations, context.progress.reached, context.progress.wrong_answer)
    if re.search(r"\bfirst\b", text):
        return 0
    if re.search(r"\b(next|after|then|second)\b", text):
        return max(in_hand, 1)
    named = [at for at, each in enumerate(relations) if each.sums[0].sign in _signs_in(text)]
    return named[0] if named and in_hand not in named else in_hand
