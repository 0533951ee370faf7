"""Adding and taking away within ten, with things to count."""

from edge_tutor.english.numbers import number_name as name
from edge_tutor.english.text import capitalised, plural
from edge_tutor.teaching.arithmetic import sum_question
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.maths.wording import CHILDREN, some
from edge_tutor.teaching.makers.maths.wrong_answers import close_choices
from edge_tutor.teaching.numbers import counting_to, numbered
from edge_tutor.teaching.question import Line, Question, showing
from edge_tutor.teaching.sums import Sign, Sum
from edge_tutor.teaching.word_problems.posing import told_as

_LEVELS = ("within 5", "within 10")
_STORIES: dict[Sign, tuple[str, ...]] = {
    "+": (
        "{who} has {first}. {friend} brings {second} more. How many {things} are there now?",
        "{who} draws {first}, and then draws {second} more. How many {things} is that in all?",
        "{who} finds {first}. {friend} finds {second}. How many do they find in all?",
        "{who} paints {first}. {friend} paints {second}. How many do they paint in all?",
    ),
    "-": (
        "{who} has {first}, and gives {second} away. How many {things} are left?",
        "{who} has {first}. {friend} takes {second} home. How many {things} are left?",
        "{who} has {first}, and loses {second} at the park. How many {things} are left?",
    ),
}


def _fact(draw: Draw, sign: Sign) -> Sum:
    whole = draw.number((2 + (sign == "-"), 5), (6, 10))
    if sign == "+":
        first = draw.dice.randint(1, whole - 1)
        return Sum(first, sign, whole - first)
    return Sum(whole, sign, draw.dice.randint(1, whole - 1))


def _pictured(draw: Draw, fact: Sum, text: str) -> Question:
    question = sum_question(fact, [draw.thing], text, twin=False)
    trap = abs(fact.left - fact.right) if fact.sign == "+" else fact.right
    board = question.board.but(choices=close_choices(draw, fact.result, trap))
    mistakes = {wrong: hint for wrong, hint in question.mistakes.items() if wrong != question.answer}
    question = question.but(board=board, mistakes=mistakes, sums=(fact,))
    first, things = board.groups[0], plural(draw.thing)
    if fact.sign == "+":
        begun = board.but(groups=(*numbered([first]), board.groups[1]))
        start = Line(f"I'll count this group. {counting_to(fact.left)}", begun.but(pointed="group:0"))
        go_on = Line("Now you keep counting, into the other group.", begun.but(pointed="group:1"))
        idea = Line("To add, we count both groups together.", board.but(choices=()))
        return question.but(shows=showing("group", start, go_on), worked=(idea, *question.worked))
    before = board.but(groups=(first.but(crossed=0),))
    return question.but(
        shows=showing(
            "cross",
            Line(f"We start with {some(fact.left, draw.thing)}.", before),
            Line(f"I cross out the {things} that go. You count the rest.", board),
        ),
        worked=(
            Line(f"We start with {some(fact.left, draw.thing)}.", before.but(choices=())),
            Line(
                f"To take away {name(fact.right)}, I cross out {some(fact.right, draw.thing)}.",
                board.but(choices=()),
            ),
            *question.worked[1:],
        ),
    )


@maker("add pictures", _LEVELS)
def add_pictures(draw: Draw) -> Question:
    fact = _fact(draw, "+")
    start = capitalised(some(fact.left, draw.thing))
    return _pictured(draw, fact, f"{start}, and {name(fact.right)} more. How many in all?")


@maker("take away pictures", _LEVELS)
def take_away_pictures(draw: Draw) -> Question:
    fact = _fact(draw, "-")
    start = capitalised(some(fact.left, draw.thing))
    return _pictured(draw, fact, f"{start}. Take away {name(fact.right)}. How many are left?")


@maker("little number stories", _LEVELS, focuses=("adding", "taking away"))
def little_number_stories(draw: Draw) -> Question:
    sign: Sign = "+" if draw.dice.choice(draw.focus or ("adding", "taking away")) == "adding" else "-"
    fact, (who, friend) = _fact(draw, sign), draw.dice.sample(CHILDREN, 2)
    text = draw.dice.choice(_STORIES[sign]).format(
        who=who,
        friend=friend,
        first=some(fact.left, draw.thing),
        second=name(fact.right),
        things=plural(draw.thing),
    )
    return told_as(_pictured(draw, fact, text), text)
