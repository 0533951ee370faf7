"""A game of finding the rule by which a robot changes numbers."""

from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.maths.boards import on, pictured
from edge_tutor.teaching.makers.maths.places import blocks_of, from_digits
from edge_tutor.teaching.makers.maths.posing import SmallerStep, full_question
from edge_tutor.teaching.question import Line, Question, hint_from, showing
from edge_tutor.teaching.sums import Sum


@maker(
    "number machine",
    ("ten more or less", "ten or a hundred", "several tens or hundreds"),
    rules="Beep, boop! This robot changes every number in the same way. Can you work out its trick?",
)
def number_machine(draw: Draw) -> Question:
    size = draw.dice.choice(draw.by_level((10,), (10, 100), (20, 30, 200)))
    change = size * draw.dice.choice((1, -1))
    # The tens stay in the middle of their range, so that only one digit changes.
    fed = [
        from_digits(draw.dice.randint(3, 7) * (draw.level > 1), draw.dice.randint(4, 6), ones)
        for ones in draw.dice.sample(range(1, 10), 3)
    ]
    *seen, last = fed
    told = " ".join(f"{number} turns into {number + change}." for number in seen)
    words = " ".join(
        [*(f"{n}\N{RIGHTWARDS ARROW}{n + change}" for n in seen), f"{last}\N{RIGHTWARDS ARROW}?"]
    )
    fact, does = Sum(last, "+" if change > 0 else "-", size), "adds" if change > 0 else "takes away"
    pair = blocks_of(seen[0], seen[0] + change, lit="tens" if size < 100 else "hundreds")
    look = Line(f"Look at {seen[0]} and {seen[0] + change}. Only the {pair.lit} changed.", on(pair, words))
    digit = hint_from("see which digit the robot changes")
    return full_question(
        draw.dice,
        "patterns",
        f"{told} What will {last} turn into?",
        fact.result,
        pictured(words, "robot"),
        nudge=hint_from("compare what goes in with what comes out"),
        hints=(digit, hint_from("check if the numbers go up or down")),
        slips=[
            (last - change, hint_from("check if the numbers go up or down", "went the wrong way")),
            (last + change // 10, digit.aimed_at("changed the wrong digit")),
            (last + 2 * change, hint_from("check how much the digit changes", "changed it too much")),
        ],
        shows=showing("match", look),
        step=SmallerStep(
            "Let's find the trick.",
            f"How far is it from {seen[0]} to {seen[0] + change}?",
            size,
            on(pair),
            f"So the robot {does} {size}.",
        ),
        worked=[
            look,
            Line(
                f"The robot {does} {size} each time. Do the same to {last}.",
                on(blocks_of(last), fact.shown()),
            ),
        ],
        sums=[Sum(max(seen[0], seen[0] + change), "-", min(seen[0], seen[0] + change)), fact],
        solved=Line(
            f"Beep! The robot {does} {size}, so out comes {fact.result}.",
            pictured(fact.shown(fact.result), "robot"),
        ),
    )
