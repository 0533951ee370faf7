"""Which of two numbers below a hundred is greater, in words and then with signs."""

from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.maths.boards import settled
from edge_tutor.teaching.makers.maths.places import in_blocks, in_places
from edge_tutor.teaching.makers.maths.posing import with_showing, with_step
from edge_tutor.teaching.makers.maths.tens_and_ones import two_digits
from edge_tutor.teaching.makers.maths.wording import COMPARING_SIGNS, SIGN_CHOICES
from edge_tutor.teaching.question import Line, Question, Tip, hint_from, posed, to_tap


def _pair(draw: Draw) -> list[int]:
    first = two_digits(draw, 8)
    tens, ones = divmod(first, 10)
    if draw.level == 1:
        others = [number for number in range(10, 100) if number // 10 != tens]
    else:
        others = [10 * ones + tens, first - draw.dice.randint(1, ones), 10 * tens + 10]
    if draw.level == 3:
        others.append(first)
    return draw.dice.sample((first, draw.dice.choice(others)), 2)


def _comparison(left: int, right: int, between: str, text: str, answer: str, meaning: str) -> Question:
    written, is_tied = f"{left} {between} {right}", left // 10 == right // 10
    board = in_blocks(written, left, right)
    by_tens, by_ones = (in_blocks(written, left, right, lit=place) for place in ("tens", "ones"))
    look = Line("Look at the tens first. Count the sticks in each pile.", by_tens)
    decide = (
        Line("The tens match, so look at the ones.", by_ones)
        if is_tied
        else Line("The tens are different, so the tens decide.", by_tens)
    )
    relation = _relation(left, right)
    verdict = f"{left} is {relation} {'to' if left == right else 'than'} {right}."
    shown = f"{left} {COMPARING_SIGNS[relation]} {right}"
    if answer == str(right):
        verdict = f"{right} is {_relation(right, left)} than {left}."
    solved = settled(verdict, board, shown if between == "?" else answer)
    idea = "when the tens match, compare the ones" if is_tied else "compare the tens first"
    choices = SIGN_CHOICES if answer in COMPARING_SIGNS else to_tap([left, right])
    parts = Line(f"{left} has {in_places(left)}. {right} has {in_places(right)}.", board)
    question = posed("comparing", text, answer, board.but(choices=choices), solved).but(
        nudge=hint_from("look at the blocks for each number"),
        hints=(hint_from(idea), Tip(meaning)),
        worked=(parts, decide, solved),
    )
    return with_step(
        with_showing(question, "match", look, decide),
        "Let's look at a single pile.",
        "How many long sticks are in this pile?",
        left // 10,
        in_blocks(str(left), left, lit="tens"),
        "The other pile has the same. So compare the cubes."
        if is_tied
        else "Now count the other pile's sticks.",
    )


def _relation(left: int, right: int) -> str:
    return "greater" if left > right else "less" if left < right else "equal"


@maker("compare tens and ones", ("different tens", "close or swapped digits", "with signs"))
def compare_tens_and_ones(draw: Draw) -> Question:
    left, right = _pair(draw)
    if draw.level == 3:
        text, answer = f"Is {left} greater than, less than, or equal to {right}?", _relation(left, right)
        meaning = "The wide end of the sign opens toward the bigger number."
        return _comparison(left, right, "?", text, answer, meaning)
    wanted, means, number = draw.dice.choice(
        (("greater", "bigger", max(left, right)), ("less", "smaller", min(left, right)))
    )
    text = f"Which is {wanted}: {left} or {right}?"
    return _comparison(left, right, "or", text, str(number), f"{wanted.title()} means {means}.")
