"""Two-digit numbers as tens and ones: reading them and building them."""

from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.maths.boards import settled
from edge_tutor.teaching.makers.maths.places import in_blocks, in_places, tens_in
from edge_tutor.teaching.makers.maths.posing import bare_question, with_showing, with_step
from edge_tutor.teaching.numbers import counting
from edge_tutor.teaching.question import Line, Question, Tip, hint_from
from edge_tutor.teaching.sums import Sum

SKILL = "tens and ones"
_SWAPPED = hint_from("check which digit shows the tens", "swapped tens and ones")
_ROBOT_JOBS = ("a tower", "a bridge", "a rocket", "a castle", "a boat", "a slide")


def two_digits(draw: Draw, most_tens: int) -> int:
    """Its digits differ, so that swapping them shows."""
    tens = draw.dice.randint(1 if most_tens < 5 else 3, most_tens)
    return 10 * tens + draw.dice.choice([ones for ones in range(2, 10) if ones != tens])


def _counted_up(number: int) -> tuple[Line, Line]:
    tens, ones = divmod(number, 10)
    return (
        Line(
            f"Each long stick is ten. Count in tens. {counting(range(10, number + 1, 10))}",
            in_blocks("", number, lit="tens", counted=tens),
        ),
        Line(
            f"Count on with the little cubes. {counting(range(10 * tens + 1, number + 1))}",
            in_blocks("", number, lit="ones", counted=tens + ones),
        ),
    )


def _worth_of_blocks(number: int) -> Question:
    tens, ones = divmod(number, 10)
    board = in_blocks("", number)
    slips = {
        10 * ones + tens: _SWAPPED,
        tens + ones: hint_from("count each long stick as ten", "counted tens as ones"),
        10 * tens: hint_from("count the little cubes too", "left out the ones"),
    }
    solved = settled(f"{in_places(number)} make {number}.", board, f"{10 * tens} + {ones} = {number}")
    sticks, cubes = _counted_up(number)
    question = bare_question("What number do these blocks make?", number, board, SKILL, slips).but(
        solved=solved,
        sums=(Sum(tens, "x", 10), Sum(10 * tens, "+", ones)),
        nudge=hint_from("start with the long sticks"),
        hints=(
            hint_from("count the sticks in tens, then count on"),
            hint_from("slow down when the cubes begin"),
        ),
        worked=(sticks, cubes, solved),
    )
    return with_step(
        with_showing(question, "skip", sticks, Line("Now count on with the little cubes.", sticks.board)),
        "Let's put the little cubes aside.",
        "Count in tens. What number is this?",
        10 * tens,
        in_blocks("", 10 * tens),
        f"Now count on from {10 * tens}, with the little cubes.",
    )


def _worth_of_digit(number: int, is_tens: bool) -> Question:
    digit = number // 10 if is_tens else number % 10
    worth, other = (10 * digit, digit) if is_tens else (digit, 10 * digit)
    place, blocks = ("tens", "long sticks") if is_tens else ("ones", "little cubes")
    lit = in_blocks(str(number), number, lit=place)
    which = hint_from("check if that digit counts sticks or cubes")
    slips = {
        other: which.aimed_at("gave the face value" if is_tens else "swapped tens and ones"),
        number: hint_from("think about just that digit", "gave the whole number"),
        number - worth: _SWAPPED,
    }
    solved = settled(
        f"That {digit} is worth {worth}.", lit, f"{number} = {number - number % 10} + {number % 10}"
    )
    text = f"Look at the number {number}. What is its {digit} worth?"
    question = bare_question(text, worth, in_blocks(str(number), number), SKILL, slips).but(
        solved=solved,
        nudge=hint_from("see if that digit is first or last"),
        hints=(which, Tip("The first digit counts the tens. The last digit counts the ones.")),
        worked=(
            Line(f"{number} is {in_places(number)}."),
            Line(f"The {digit} counts the {blocks}.", lit),
            solved,
        ),
    )
    question = with_showing(
        question, "split", Line(f"That digit counts the {blocks}. See what they make.", lit)
    )
    ask, after = "How many long sticks are there?", "Each stick is worth ten, so count them in tens."
    return with_step(question, "Let's look at the blocks.", ask, digit, lit, after)


@maker("tens and ones", ("blocks to 39", "blocks to 99", "what a digit is worth"))
def tens_and_ones(draw: Draw) -> Question:
    number = two_digits(draw, 3 if draw.level == 1 else 9)
    return _worth_of_digit(number, draw.dice.random() < 0.7) if draw.level == 3 else _worth_of_blocks(number)


@maker(
    "robot builder",
    ("to 39", "to 99", "ten more or ten less"),
    rules="Beep boop! The robot needs blocks. Give it just the right tens and ones.",
)
def robot_builder(draw: Draw) -> Question:
    named = two_digits(draw, draw.by_level(3, 9, 8))
    change = draw.dice.choice((10, -10)) if draw.level == 3 else 0
    number, way = named + change, "more" if change > 0 else "less"
    order = f"ten {way} than {named}" if change else str(number)
    board, built = in_blocks(order, 0, is_task=True), in_blocks(order, number)
    slips = {
        int(str(number)[::-1]): _SWAPPED,
        number - number % 10: hint_from("put in the little cubes too", "left out the ones"),
        named: hint_from("change the number of sticks", "made no change"),
        **dict.fromkeys((number - 1, number + 1), hint_from("count your little cubes again", "miscounted")),
    }
    solved = settled(f"Beep! {in_places(number)} make {number}.", built, str(number))
    text = f"The robot is making {draw.dice.choice(_ROBOT_JOBS)}. Build {order} for it."
    changed = [Line(f"Ten {way} than {named} is {number}.")] if change else []
    question = bare_question(text, number, board, SKILL, slips).but(
        solved=solved,
        nudge=hint_from("start with the long sticks"),
        hints=(
            Tip("The first digit tells you the sticks. The last digit tells you the cubes."),
            hint_from("count in tens as you add each stick"),
        ),
        sums=(Sum(named, "+" if change > 0 else "-", 10),) if change else (),
        worked=(*changed, *_counted_up(number), solved),
    )
    begun = Line("Tens come first. Here is one stick to start you off.", in_blocks(order, 10, is_task=True))
    return with_step(
        with_showing(question, "build", begun),
        "Let's think about the sticks first.",
        f"How many tens are in {named}?",
        named // 10,
        in_blocks(str(named), named, lit="tens"),
        f"So put in {tens_in(number)}. Then add the ones.",
    )
