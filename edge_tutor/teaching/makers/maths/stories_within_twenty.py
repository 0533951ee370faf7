"""Adding and taking away within twenty, told as stories about what the child likes."""

from edge_tutor.english.text import plural
from edge_tutor.screen.view import Board
from edge_tutor.teaching.arithmetic import sum_question
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.maths.boards import on, settled, two_rows
from edge_tutor.teaching.makers.maths.equations import gap_question
from edge_tutor.teaching.makers.maths.posing import bare_question, with_showing, with_step
from edge_tutor.teaching.makers.maths.wording import CHILDREN
from edge_tutor.teaching.numbers import counting_to, group_of
from edge_tutor.teaching.question import Line, Question, hint_from
from edge_tutor.teaching.sums import Sign, Sum
from edge_tutor.teaching.word_problems.posing import told_as

# Anything at all can be drawn, painted or put on a sticker.
_STORIES: dict[Sign, tuple[str, ...]] = {
    "+": (
        "{who} draws {a} {things}, and then {b} more. How many {things} is that in all?",
        "{who} has {a} {thing} stickers. {friend} has {b}. How many do they have together?",
        "{who} spots {a} {things} in a book. The next page has {b} more. How many in all?",
    ),
    "-": (
        "{who} has {a} {thing} stickers, and gives {b} to {friend}. How many are left?",
        "{who} draws {a} {things} in the sand. A wave washes {b} away. How many are left?",
        "{who} has {a} {thing} pictures. The wind blows {b} away. How many are left?",
    ),
}


def _result_unknown(draw: Draw, sign: Sign, names: dict[str, str]) -> Question:
    fact = Sum(draw.dice.randint(*((6, 12) if sign == "+" else (13, 18))), sign, draw.dice.randint(3, 6))
    text = draw.dice.choice(_STORIES[sign]).format(a=fact.left, b=fact.right, **names)
    question = sum_question(fact, [draw.thing], text, twin=False)
    what = "The story puts groups together, so we add." if sign == "+" else "Some are gone, so we take away."
    written = question.board  # choosing the sum is the child's work, so it is shown only as help
    worked = (Line(what, written.but(choices=())), *question.worked)
    question = told_as(question.but(board=written.but(words=()), worked=worked, sums=(fact,)), text)
    return with_showing(question, "build", Line(what, written), Line(f"It is {fact.in_digits}.", written))


def _change_unknown(draw: Draw, names: dict[str, str]) -> Question:
    had = draw.dice.randint(7, 13)
    total = had + draw.dice.randint(2, 6)
    text = "{who} has {a} {thing} stickers, and wants {b}. How many more does {who} need?"
    text, question = text.format(a=had, b=total, **names), gap_question(had, total, "second")
    lead = Line(f"Our frog can act it out. We need {had} and some more to make {total}.")
    return told_as(question, text).but(worked=(lead, *question.worked[1:]))


def _difference_unknown(draw: Draw, names: dict[str, str]) -> Question:
    more = draw.dice.randint(8, 12)
    gap = draw.dice.choice([n for n in range(2, 6) if 2 * n != more])
    fewer = more - gap
    rows = two_rows(draw.thing, more, fewer)
    board, paired = on(rows), on(rows.but(paired=fewer))
    extras = hint_from(f"count only the {plural(draw.thing)} with no partner")
    slips = {
        more: extras.aimed_at("gave the larger amount"),
        more + fewer: hint_from("compare the rows instead of adding them", "added instead"),
    }
    text = "{who} draws {a} {things}. {friend} draws {b}. How many more does {who} draw than {friend}?"
    solved = settled(f"{more} is {gap} more than {fewer}.", paired, Sum(more, "-", fewer).shown(gap))
    match = Line(f"Give each {draw.thing} a partner from the other row.", paired)
    text = text.format(a=more, b=fewer, **names)
    question = bare_question(text, gap, board, "comparing", slips).but(
        solved=solved,
        sums=(Sum(more, "-", fewer),),
        hints=(extras, hint_from("count on from the shorter row")),
        worked=(match, Line(f"Count those with no partner. {counting_to(gap)}"), solved),
    )
    return with_step(
        with_showing(told_as(question, text), "match", match, Line("The extras have no partner.", paired)),
        "Let's start with the shorter row.",
        f"How many {names['things']} does {names['friend']} draw?",
        fewer,
        Board(groups=(group_of(draw.thing, fewer),)),
        f"Cover {fewer} in the top row, and count the rest.",
    )


@maker(
    "stories within twenty",
    ("some more come", "some come or go", "how many more are needed", "how many more than"),
)
def stories_within_twenty(draw: Draw) -> Question:
    who, friend = draw.dice.sample(CHILDREN, 2)
    names = {"who": who, "friend": friend, "thing": draw.thing, "things": plural(draw.thing)}
    if draw.level > 2:
        return (_change_unknown if draw.level == 3 else _difference_unknown)(draw, names)
    return _result_unknown(draw, "-" if draw.level == 2 and draw.dice.random() < 0.7 else "+", names)
