"""Counting on and counting back, as a frog's hops along a number line."""

from edge_tutor.english.text import plural
from edge_tutor.screen.pieces import NumberLine
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.maths.boards import on, settled_sum
from edge_tutor.teaching.makers.maths.posing import bare_question, with_showing, with_step
from edge_tutor.teaching.numbers import counting
from edge_tutor.teaching.question import Line, Question, Tip, hint_from
from edge_tutor.teaching.sums import Sum

COUNTED_THE_START = Tip(
    "Don't count the number where the frog starts. Count when it lands.",
    "count only when the frog lands",
    "counted the starting number",
)
FINGER_FOR_EACH_HOP = hint_from("put up a finger for each hop")
_SNACKS = ("A tasty fly", "A juicy bug", "A wiggly worm", "A sunny log", "A lily pad")


def line_for(start: int, goal: int) -> NumberLine:
    """The shortest usual line that holds both numbers, with the frog on the first."""
    low, high = sorted((start, goal))
    if high <= 20:
        return NumberLine(end=10 if high <= 10 else 20, frog=start)
    if low % 10 == high % 10 == 0:
        return NumberLine(end=100, step=10, frog=start)
    return NumberLine(start=low // 10 * 10, end=-(-high // 10) * 10, frog=start)


def landings(line: NumberLine, start: int, goal: int) -> tuple[int, ...]:
    stride = line.step if goal > start else -line.step
    return tuple(range(start + stride, goal + stride, stride))


def hopping(fact: Sum, text: str = "", *, is_task: bool = False) -> Question:
    line = line_for(fact.left, fact.result).but(is_task=is_task)
    hops = landings(line, fact.left, fact.result)
    stride = hops[0] - fact.left
    way, counts = ("forward", "on") if stride > 0 else ("back", "back")
    board = on(line, fact.shown())
    still = board.but(piece=line.but(is_task=False))
    first_hop, landed = (board.but(piece=line.but(hops=some, is_task=False)) for some in (hops[:1], hops))
    direction = (
        Tip("Plus means hop forward, to the bigger numbers.", "hop forward to bigger numbers")
        if stride > 0
        else Tip("Take away means hop back, to the smaller numbers.", "hop back to smaller numbers")
    )
    slips = {
        fact.result - stride: COUNTED_THE_START,
        fact.left - stride * len(hops): direction.aimed_at("went the wrong way"),
        fact.result + stride: FINGER_FOR_EACH_HOP.aimed_at("hopped too far"),
    }
    skill = "adding" if stride > 0 else "taking away"
    solved = settled_sum(fact, landed)
    journey = f"{len(hops)} {plural('hop', len(hops))}{' of ten' if line.step > 1 else ''}"
    question = bare_question(text or f"What is {fact.in_digits}?", fact.result, board, skill, slips).but(
        solved=solved,
        sums=(fact,),
        nudge=hint_from("find the number where the frog starts"),
        hints=(direction, FINGER_FOR_EACH_HOP),
        worked=(
            Line(f"The frog starts at {fact.left}. It goes {way} {journey}.", still),
            Line(f"Count {counts} each time it lands. {counting(hops)}", landed),
            solved,
        ),
    )
    start = Line(f"Put your finger on {fact.left}. The frog will hop {way}.", board.but(pointed="piece"))
    if len(hops) == 1:
        return with_showing(question, "hop", start)
    begun = Line(
        f"The first hop lands on {hops[0]}. You do the rest.", board.but(piece=line.but(hops=hops[:1]))
    )
    return with_step(
        with_showing(question, "hop", start, begun),
        "Let's go hop by hop.",
        f"The frog hops {way} from {fact.left}, just once. Where does it land?",
        hops[0],
        first_hop.but(words=()),
        f"Now make {len(hops) - 1} more {plural('hop', len(hops) - 1)} from {hops[0]}.",
    )


@maker(
    "frog hop",
    ("forward, within 10", "forward, within 20", "forward or back, within 20", "in tens, within 100"),
    rules="The frog is exploring the pond! Tap the number where it should land.",
)
def frog_hop(draw: Draw) -> Question:
    top, size = draw.by_level((10, 1), (20, 1), (20, 1), (10, 10))
    hops = draw.dice.randint(2, 4 if top == 10 else 5)
    low = draw.dice.randint(1 if top == 10 else 7, top - hops)
    is_back = draw.level > 2 and draw.dice.random() < 0.6
    fact = Sum((low + hops * is_back) * size, "-" if is_back else "+", hops * size)
    text = (
        f"The frog is on {fact.left}. {draw.dice.choice(_SNACKS)} is {hops} hops{' of ten' * (size > 1)} "
        f"{'back' if is_back else 'forward'}. Move the frog there!"
    )
    return hopping(fact, text, is_task=True)
