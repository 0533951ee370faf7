"""Naming and making fractions, of a whole and on a line."""

from fractions import Fraction

from edge_tutor.english.quantities import fraction_name
from edge_tutor.english.text import plural
from edge_tutor.screen.pieces import Bar, Bars, NumberLine
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.maths.boards import on, settled
from edge_tutor.teaching.makers.maths.posing import SmallerStep, full_question
from edge_tutor.teaching.makers.maths.wording import amount, are
from edge_tutor.teaching.makers.maths.wrong_answers import Slip
from edge_tutor.teaching.question import Line, Question, Tip, hint_from, showing

PARTS = (2, 3, 4, 6, 8)
_SIZE_LEVELS = ("a single part", "halves, thirds and quarters", "sixths and eighths")
_CUSTOMERS = ("dragon", "robot", "penguin", "tiger", "dinosaur", "panda")
_TOPPINGS = ("cheese", "mushrooms", "corn", "pineapple", "onion")


def _fraction(draw: Draw) -> tuple[int, int]:
    parts = draw.dice.choice(draw.by_level(PARTS, (2, 3, 3, 4, 4), (6, 8)))
    return 1 if draw.level == 1 else draw.dice.randint(1, parts), parts


def part_name(parts: int, count: int = 2) -> str:
    return plural(fraction_name(1, parts).split()[-1], count)


def _slips(count: int, parts: int, *candidates: tuple[int, int, Tip]) -> list[Slip]:
    """Those that can be written as a fraction, and are not just the answer by another name."""
    return [
        (f"{top}/{bottom}", hint)
        for top, bottom, hint in candidates
        if top > 0 and bottom > 1 and Fraction(top, bottom) != Fraction(count, parts)
    ]


def _shaded(draw: Draw, bar: Bar, spoken: str, *, is_task: bool = False) -> Question:
    count, parts = bar.shaded, bar.parts
    answer, piece = f"{count}/{parts}", "slice" if is_task else "part"
    done = Bars(bars=(bar,))
    asked = Bars(bars=(bar.but(shaded=0),), is_task=True) if is_task else done
    words = answer if is_task else ""
    every = hint_from("the bottom number counts all the parts")
    top = hint_from(f"the top number counts the {'slices to tap' if is_task else 'shaded parts'}")
    cut = f"The whole is cut into {parts} equal {piece}s."
    return full_question(
        draw.dice,
        "fractions",
        spoken,
        answer,
        on(asked, words),
        nudge=hint_from("look at the top number" if is_task else "count all the equal parts first"),
        hints=(top, every) if is_task else (every, top),
        slips=_slips(
            count,
            parts,
            (parts - count, parts, top.aimed_at("counted the unshaded parts")),
            (count, parts - count, every.aimed_at("compared part with part")),
            (parts, count, every.aimed_at("turned it upside down")),
            (count, parts + 1, hint_from("count all the parts with care", "miscounted the parts")),
            (count + 1, parts, top.aimed_at("a part too many")),
            (count - 1, parts, top.aimed_at("a part too few")),
        ),
        shows=showing(
            "split",
            Line(
                f"{cut} That is the bottom number. {top.line}",
                on(asked.but(numbered="all"), words or f"?/{parts}"),
            ),
        ),
        step=SmallerStep(
            "Let's begin with the whole.",
            f"How many equal {piece}s are there in all?",
            parts,
            on(asked.but(is_task=False)),
            f"That is the bottom number. {top.line}",
        ),
        worked=[
            Line(
                f"{cut} They are called {part_name(parts)}, and {parts} goes at the bottom.",
                on(done.but(numbered="all"), f"?/{parts}"),
            ),
            Line(
                f"{amount(count, piece)} {are(count)} shaded, so {count} goes on top.",
                on(done.but(numbered="shaded"), answer),
            ),
        ],
        solved=settled(
            f"{answer} is the whole thing."
            if count == parts
            else f"That is {amount(count, piece)} out of {parts}.",
            done,
            answer,
        ),
    )


@maker("name the fraction", _SIZE_LEVELS)
def name_the_fraction(draw: Draw) -> Question:
    count, parts = _fraction(draw)
    bar = Bar(parts=parts, shaded=count, is_round=draw.dice.random() < 0.5)
    return _shaded(draw, bar, f"What fraction of the {'circle' if bar.is_round else 'bar'} is shaded?")


@maker(
    "pizza orders",
    _SIZE_LEVELS,
    rules="You are the pizza chef, and here come your customers! Tap slices to put the topping on.",
)
def pizza_orders(draw: Draw) -> Question:
    count, parts = _fraction(draw)
    who, topping = draw.dice.choice(_CUSTOMERS), draw.dice.choice(_TOPPINGS)
    spoken = (
        f"The {who} wants {topping} on {fraction_name(count, parts)} of the pizza. Tap just enough slices."
    )
    question = _shaded(draw, Bar(parts=parts, shaded=count, is_round=True), spoken, is_task=True)
    return question.but(solved=question.solved._replace(text=f"Just what the {who} ordered!"))


@maker("fraction on a line", ("halves, thirds and quarters", "sixths and eighths", "past one whole"))
def fraction_on_a_line(draw: Draw) -> Question:
    parts = draw.dice.choice((6, 8) if draw.level == 2 else (2, 3, 4, 4))
    wholes = 2 if draw.level == 3 else 1
    count = draw.dice.randint(1, parts - 1) + (wholes - 1) * parts
    labels = tuple(range(0, wholes * parts + 1, parts))
    line = NumberLine(end=wholes * parts, parts=parts, labels=labels, mystery=count, frog=0)
    answer, hopped = f"{count}/{parts}", line.but(hops=tuple(range(1, count + 1)))
    across = line.but(hops=tuple(range(1, parts + 1)))
    hops = hint_from("count the hops, not the marks")
    whole = hint_from("the hops in one whole give the bottom number")
    size = f"It takes {parts} equal hops to get from 0 to 1."
    return full_question(
        draw.dice,
        "fractions",
        "What fraction is hiding at the question mark?",
        answer,
        on(line),
        nudge=hint_from("see how many equal hops make one whole"),
        hints=(whole, hint_from("count the hops from zero to the question mark")),
        slips=_slips(
            count,
            parts,
            (count + 1, parts, hops.aimed_at("counted zero as a hop")),
            (count, parts + 1, hops.aimed_at("counted the marks")),
            (count, wholes * parts, whole.aimed_at("took the line for one whole")),
            (
                wholes * parts - count,
                parts,
                hint_from("start counting from zero", "counted from the far end"),
            ),
            (count + 1, parts + 1, hops.aimed_at("counted the marks")),
        ),
        shows=showing(
            "hop",
            Line(f"{size} That is the bottom number.", on(across)),
            Line("Now count the hops to the question mark.", on(line, f"?/{parts}")),
        ),
        step=SmallerStep(
            "Let's find the size of a hop.",
            "How many hops does it take from 0 to 1?",
            parts,
            on(across),
            "That is the bottom number. Now count the hops to the question mark.",
        ),
        worked=[
            Line(f"{size} So each hop is 1/{parts}.", on(across)),
            Line(f"The question mark is {amount(count, 'hop')} from 0.", on(hopped)),
        ],
        solved=settled(f"The frog lands on {answer}.", hopped.but(mystery=None, marks=(count,)), answer),
    )
