"""Missing numbers, and the equal sign as "is the same as"."""

from typing import Literal

from edge_tutor.english.text import capitalised
from edge_tutor.screen.view import Board
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.maths.boards import on, settled
from edge_tutor.teaching.makers.maths.hops import COUNTED_THE_START, FINGER_FOR_EACH_HOP, landings, line_for
from edge_tutor.teaching.makers.maths.posing import bare_question, with_showing, with_step, yes_or_no
from edge_tutor.teaching.makers.maths.within_twenty import framed
from edge_tutor.teaching.numbers import counting
from edge_tutor.teaching.pictures import PICTURES
from edge_tutor.teaching.question import Line, Question, Tip, as_words, hint_from
from edge_tutor.teaching.sums import Sum

EquationForm = Literal["second", "first", "taken"]  # which number is missing

_WORDINGS: dict[EquationForm, tuple[str, str]] = {
    "second": ("{start} + {gap} = {goal}", "{start} plus {gap} makes {goal}"),
    "first": ("{gap} + {start} = {goal}", "{gap} plus {start} makes {goal}"),
    "taken": ("{start} \N{MINUS SIGN} {gap} = {goal}", "{start} take away {gap} leaves {goal}"),
}
_SAME = Tip("The equal sign means both sides are the same amount.", "make both sides the same amount")


def gap_question(low: int, high: int, form: EquationForm) -> Question:
    """How far it is from one number to the other."""
    start, goal = (high, low) if form == "taken" else (low, high)
    gap, line = high - low, line_for(start, goal).but(marks=(goal,))
    hops = landings(line, start, goal)
    written, said = _WORDINGS[form]
    board = on(line, written.format(start=start, gap="?", goal=goal))
    begun, landed = (board.but(piece=line.but(hops=some)) for some in (hops[:1], hops))
    slips = {
        low + high: hint_from("find only the part that is missing", "added what was seen"),
        gap + line.step: COUNTED_THE_START,
        goal: hint_from("count the hops, not where the frog lands", "gave where it ends"),
        len(hops): hint_from("count in tens, as each hop is ten", "counted tens as ones"),
    }
    facts = {"start": start, "gap": gap, "goal": goal}
    solved = settled(f"{said.format(**facts)}.", landed, written.format(**facts))
    text = capitalised(f"{said.format(start=start, gap='what', goal=goal)}?")
    plan = Line(f"The frog is on {start}. It needs to get to {goal}.", board)
    count = "Count the hops in tens." if line.step > 1 else "Count the hops."
    question = bare_question(text, gap, board, "missing number", slips).but(
        solved=solved,
        sums=(Sum(high, "-", low),),
        nudge=hint_from("look at the frog and the dot"),
        hints=(hint_from("count the hops from the frog to the dot"), FINGER_FOR_EACH_HOP),
        worked=(plan, Line(f"{count} {counting(range(line.step, gap + 1, line.step))}", landed), solved),
    )
    question = with_showing(question, "hop", plan, Line(f"Here is the first hop. {count}", begun))
    if len(hops) < 2:
        return question
    part = gap - line.step
    return with_step(
        question,
        "Let's go most of the way.",
        f"How far is it from {start} to {hops[-2]}?",
        part,
        on(line.but(hops=hops[:-1])),
        "Now add the last hop, to reach the dot.",
    )


def _both_sides(draw: Draw) -> Question:
    left = Sum(draw.dice.randint(5, 9), "+", draw.dice.randint(2, 6))
    total = left.result
    given = draw.dice.choice(
        [n for n in range(max(2, total - 7), total - 1) if n not in (left.left, left.right, total - n)]
    )
    gap, side = total - given, f"{left.left} + {left.right}"
    board = Board(words=as_words(f"{side} = ? + {given}"), picture=PICTURES["monkey"])
    slips = {
        total: _SAME.aimed_at("read equals as the answer is"),
        total + given: hint_from("work out each side by itself", "added every number"),
    }
    solved = settled(f"Both sides make {total}.", framed("", gap, given), f"{side} = {gap} + {given}")
    first = Line(f"The first side makes {total}.", framed(left.shown(total), left.left, left.right))
    second = Line(
        f"The other side must also make {total}. It has {given} so far.",
        board.but(picture=None, piece=line_for(given, total).but(marks=(total,))),
    )
    text = capitalised(f"{left.in_digits} is the same as what plus {given}?")
    question = bare_question(text, gap, board, "missing number", slips).but(
        solved=solved,
        nudge=hint_from("look at both sides of the equal sign"),
        sums=(left, Sum(total, "-", given)),
        hints=(_SAME, hint_from("work out the first side, then match it")),
        worked=(first, second, Line(f"{given} needs {gap} more to make {total}."), solved),
    )
    return with_step(
        with_showing(question, "hop", first, second),
        "Let's do just the first side.",
        f"What is {left.in_digits}?",
        total,
        framed(left.shown(), left.left, left.right),
        f"So the other side must also make {total}. Count on from {given}.",
    )


def _gap_within(draw: Draw, top: int, *forms: EquationForm) -> Question:
    high = draw.dice.randint(top // 2 + 1, top)
    gap = draw.dice.choice([n for n in range(2, 6 if top == 10 else 7) if 2 * n != high])
    return gap_question(high - gap, high, draw.dice.choice(forms))


@maker("missing addend", ("within 10", "within 20", "in any place"))
def missing_addend(draw: Draw) -> Question:
    if draw.level == 3:
        return _gap_within(draw, 20, "first", "taken")
    return _gap_within(draw, 10 * draw.level, "second")


@maker(
    "complete the equation",
    ("within 10", "within 20", "a sum on both sides", "within 100"),
    rules="A sneaky monkey has run off with some numbers! Find each one, and he will give it back.",
)
def complete_the_equation(draw: Draw) -> Question:
    if draw.level == 1:
        return _gap_within(draw, 10, "second")
    if draw.level == 2:
        return _gap_within(draw, 20, *_WORDINGS)
    if draw.level == 3:
        return _both_sides(draw)
    form = draw.dice.choice(list(_WORDINGS))
    if draw.dice.random() < 0.5:
        high = draw.dice.randint(6, 10)
        return gap_question(10 * (high - draw.dice.randint(2, 5)), 10 * high, form)
    high = 10 * draw.dice.randint(3, 9) + draw.dice.randint(0, 3)
    return gap_question(high - draw.dice.randint(4, 8), high, form)


@maker("is it equal", ("a sum and a number", "the number comes first", "a sum on both sides"))
def is_it_equal(draw: Draw) -> Question:
    pick = draw.dice.randint
    parts = (pick(2, 6), pick(2, 4))
    other = sum(parts) + draw.dice.choice((0, 0, -1, 1))
    split = draw.dice.choice([n for n in range(1, other) if n != parts[0]])
    sides: list[tuple[int, ...]] = [parts, (split, other - split) if draw.level == 3 else (other,)]
    if draw.level == 2:
        sides.reverse()
    written = [" + ".join(map(str, side)) for side in sides]
    said = [each.replace("+", "plus") for each in written]
    totals, is_true = [sum(side) for side in sides], sum(parts) == other
    board = Board(words=as_words(" = ".join(written)))
    each_side = [
        Line(f"The {which} side is {total}.", framed(text, *side))
        for which, total, text, side in zip(("first", "other"), totals, written, sides, strict=True)
    ]
    verdict = (
        f"Both sides are {other}, so they are equal."
        if is_true
        else "The sides are different, so they are not equal."
    )
    solved = settled(verdict, board, (" = " if is_true else " is not ").join(written))
    question = yes_or_no(f"Is {said[0]} the same as {said[1]}?", is_true, board, "comparing", solved).but(
        nudge=hint_from("look at both sides of the equal sign"),
        hints=(hint_from("work out each side by itself"), _SAME._replace(idea=None)),
        worked=(Line("The equal sign says both sides are the same. Let's check.", board), *each_side, solved),
    )
    fact = Sum(parts[0], "+", parts[1])
    return with_step(
        with_showing(question, "split", each_side[0], Line("Now check if the other side matches.")),
        "Let's do just one side.",
        f"What is {fact.in_digits}?",
        fact.result,
        framed(fact.shown(), *parts),
        f"Now check if the other side is also {fact.result}.",
    )
