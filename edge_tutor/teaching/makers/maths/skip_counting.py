"""Counting in steps, and counting in pairs to tell odd from even."""

from edge_tutor.english.text import plural
from edge_tutor.screen.pieces import NumberLine
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.maths.boards import on, settled, two_rows
from edge_tutor.teaching.makers.maths.posing import SmallerStep, full_question
from edge_tutor.teaching.makers.maths.wording import amount, listed
from edge_tutor.teaching.question import Line, Question, Tip, hint_from, showing, to_tap
from edge_tutor.teaching.sums import Sum

_STEPS = {"2": "twos", "5": "fives", "10": "tens", "100": "hundreds"}
_HOPS = 4


def _start(draw: Draw, size: int) -> int:
    if size == 100:
        return 100 * draw.dice.randint(0, 5) + (0 if draw.level == 1 else 10 * draw.dice.randint(1, 9))
    if draw.level == 1:
        return size * draw.dice.randint(0, 6)
    # The last hop reaches or passes a hundred, where counts most often stall.
    start = 100 * draw.dice.randint(1, 8) - size * draw.dice.randint(2, _HOPS)
    return start + (draw.dice.randint(0, 9) if size == 10 else 0)


@maker("skip count", ("from a small number", "past a hundred", "backwards"), focuses=tuple(_STEPS))
def skip_count(draw: Draw) -> Question:
    size = int(draw.dice.choice(draw.focus or ("5", "10", "100")))
    low, way = _start(draw, size), -1 if draw.level == 3 else 1
    *said, answer = range(low, low + size * _HOPS + 1, size)[::way]
    line = NumberLine(start=low, end=low + size * _HOPS, step=size, mystery=answer, frog=said[0])
    hopped, last = line.but(hops=tuple(said[1:])), Sum(said[-1], "+" if way > 0 else "-", size)
    does, name = "adds" if way > 0 else "takes away", _STEPS[str(size)]
    same = hint_from("every hop is the same size")
    so_far = Line(f"Hop with the frog: {listed(said)}.", on(hopped))
    return full_question(
        draw.dice,
        "counting",
        f"Count {'on' if way > 0 else 'back'} in {name}: {listed(said)}. What comes next?",
        answer,
        on(line),
        nudge=hint_from("watch how the numbers change"),
        hints=(Tip(f"Each hop {does} {size}.", f"keep counting in {name}"), same),
        slips=[
            (said[-1] + way, same.aimed_at("went back to ones")),
            (answer + way * size, hint_from("make just a single hop", "skipped a hop")),
            (said[-1] + way * (100 if size == 10 else 10), same.aimed_at("changed the step")),
            (said[-2], hint_from("keep going the same way", "turned round")),
        ],
        shows=showing("hop", so_far, Line(f"The next hop {does} {size} too.", on(hopped, last.shown()))),
        step=SmallerStep(
            "Let's measure a hop.",
            f"How far is it from {said[0]} to {said[1]}?",
            size,
            on(line.but(hops=(said[1],))),
            f"Now hop that far from {said[-1]}.",
        ),
        sums=[last],
        worked=[Line(f"When we count like this, each hop {does} {size}.", on(line)), so_far],
        solved=settled(
            f"The next hop lands on {answer}.",
            line.but(hops=(*said[1:], answer), mystery=None),
            last.shown(answer),
        ),
    )


@maker("odd or even", ("up to 10, in two rows", "up to 20, in two rows", "up to 20, from the number"))
def odd_or_even(draw: Draw) -> Question:
    number = draw.number((3, 10), (11, 20), (6, 20))
    pairs, spare = divmod(number, 2)
    answer, other = ("odd", "even") if spare else ("even", "odd")
    rows, things = two_rows(draw.thing, pairs + spare, pairs), plural(draw.thing)
    paired = rows.but(paired=pairs)
    ask = f"Is {number} odd or even?"
    partner = hint_from(f"see if every {draw.thing} has a partner")
    # The two words are arbitrary, so help must tell them apart, and it can only do so by the other one.
    meaning = Tip(
        f"A number is {other} only when {'nothing' if spare else 'something'} is left without a partner.",
        cause="mixed up the two kinds",
    )
    ending = f"1 {draw.thing} is left over" if spare else "nothing is left over"
    return full_question(
        draw.dice,
        "numbers",
        ask if draw.level == 3 else f"Here are {number} {things}. {ask}",
        answer,
        on(rows if draw.level < 3 else None, str(number)),
        nudge=hint_from("think about making pairs"),
        hints=(partner, hint_from("count in twos, and see where you land")),
        slips=[(other, meaning)],
        shows=showing(
            "match",
            Line(
                f"Let's give each {draw.thing} a partner. You do the rest.",
                on(rows.but(paired=min(2, pairs)), str(number)),
            ),
        ),
        step=SmallerStep(
            "Let's join them all in pairs.",
            f"How many {things} have no partner?",
            spare,
            on(paired),
            meaning.line,
        ),
        worked=[
            Line(
                f"Give each {draw.thing} a partner. We get {amount(pairs, 'pair')}, and {ending}.", on(paired)
            ),
            Line("With nothing left over, a number is even. With 1 left over, it is odd."),
        ],
        solved=settled(
            f"{number} is {answer}: {ending}.", paired, f"{number} = {pairs} + {pairs}{' + 1' * spare}"
        ),
        choices=to_tap(["odd", "even"]),
    )
