"""Reaching a harder times fact from an easier one."""

from edge_tutor.screen.pieces import Blocks, Pile
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.maths.boards import on, settled
from edge_tutor.teaching.makers.maths.places import blocks_of
from edge_tutor.teaching.makers.maths.posing import SmallerStep, full_question
from edge_tutor.teaching.makers.maths.times import array_of, rows_question
from edge_tutor.teaching.makers.maths.wording import multiples
from edge_tutor.teaching.question import Line, Question, Tip, hint_from, offering, showing
from edge_tutor.teaching.sums import Sum


@maker("turn it round", ("into twos and fives", "into threes and fours"))
def turn_it_round(draw: Draw) -> Question:
    few, many = draw.dice.choice((2, 5) if draw.level == 1 else (3, 4)), draw.dice.randint(6, 9)
    asked, easier = Sum(few, "x", many), Sum(many, "x", few)
    before, after = array_of(asked, draw.thing), array_of(easier, draw.thing).but(ringed=many)
    turn = [
        Line(f"Here are {few} rows of {many}.", on(before.but(ringed=few), asked.shown())),
        Line(f"Turn it, and we see {many} rows of {few}. Nothing came or went.", on(after, easier.shown())),
    ]
    count = Line(
        f"These are easier to count: {multiples(few, many)}.", on(after.but(totals=many), easier.shown())
    )
    spoken = f"What is {few} times {many}? Turn it round if that helps."
    question = rows_question(draw, before, spoken, asked.shown())
    return question.but(
        nudge=hint_from("you can multiply in either order"),
        hints=(
            Tip(f"Try {many} times {few}.", "swap the numbers, then skip count"),
            hint_from("count down the columns instead"),
        ),
        shows={"group": offering(question.board, turn)},
        worked=(*turn, count, question.solved),
    )


@maker("times tens", ("up to 90, with blocks", "up to 5 times 90", "up to 9 times 90"))
def times_tens(draw: Draw) -> Question:
    if draw.level == 1:
        count, tens = draw.dice.choice([(2, 2), (2, 3), (2, 4), (3, 2), (3, 3), (4, 2)])
    else:
        count, tens = draw.dice.randint(*((3, 5) if draw.level == 2 else (6, 9))), draw.dice.randint(3, 9)
    fact, small = Sum(count, "x", 10 * tens), Sum(count, "x", tens)
    group = on(Blocks(piles=(Pile(tens=tens),), lit="tens"), fact.shown())
    think = Line(f"{fact.right} is {tens} tens. We need {count} groups like this.", group)
    in_tens = on(group.piece, f"{small.shown().removesuffix(' = ?')} tens")
    return full_question(
        draw.dice,
        "times",
        f"What is {count} times {fact.right}?",
        fact.result,
        group if draw.level == 1 else on(None, fact.shown()),
        nudge=Tip(f"How many tens are in {fact.right}?", "think of the big number as tens"),
        hints=(hint_from("find how many tens there are in all"), hint_from("use a small fact that you know")),
        slips=[
            (small.result, hint_from("those are tens, so say what they are worth", "forgot they were tens")),
            (fact.result + fact.right, hint_from("keep track of the groups on your fingers", "a group off")),
            (count + fact.right, hint_from("times means equal groups", "added instead")),
            (fact.result - fact.right, hint_from("keep track of the groups on your fingers", "a group off")),
        ],
        shows=showing(
            "split", think, Line(f"So work out {count} times {tens}, and that is how many tens.", in_tens)
        ),
        step=SmallerStep(
            think.text,
            f"What is {count} times {tens}?",
            small.result,
            on(None, small.shown()),
            f"Now think what {small.result} tens are worth.",
        ),
        worked=[think, Line(f"{count} groups of {tens} tens make {small.result} tens.", in_tens)],
        solved=settled(
            f"{small.result} tens make {fact.result}.", blocks_of(fact.result), fact.shown(fact.result)
        ),
    )
