"""Which fractions are equal, and which is the greater."""

from edge_tutor.screen.pieces import Bar, Bars
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.maths.boards import on, settled
from edge_tutor.teaching.makers.maths.fractions import PARTS, part_name
from edge_tutor.teaching.makers.maths.posing import SmallerStep, full_question
from edge_tutor.teaching.makers.maths.wording import amount
from edge_tutor.teaching.question import Line, Question, hint_from, showing, to_tap

_EQUAL = (  # a fraction's two numbers, and the parts that it is cut into
    ((1, 2, 4), (1, 2, 6), (1, 2, 8), (1, 3, 6), (1, 4, 8)),
    ((2, 3, 6), (3, 4, 8), (2, 4, 8), (2, 2, 4), (3, 3, 6), (2, 2, 6)),
    ((2, 3, 6), (3, 4, 8), (1, 2, 8), (1, 2, 6), (2, 4, 8), (1, 3, 6)),
)


def _bar(count: int, parts: int) -> Bar:
    return Bar(parts=parts, shaded=count, label=f"{count}/{parts}")


@maker("equal fractions", ("from a single part", "from several parts", "without the second bar"))
def equal_fractions(draw: Draw) -> Question:
    count, parts, smaller = draw.dice.choice(_EQUAL[draw.level - 1])
    split = smaller // parts
    answer, name = count * split, part_name(smaller)
    given, words = f"{count}/{parts}", f"{count}/{parts} = ?/{smaller}"
    both = Bars(bars=(_bar(count, parts), Bar(parts=smaller)))
    begun = both.but(bars=(both.bars[0], Bar(parts=smaller, shaded=1)))
    done = both.but(bars=(both.bars[0], _bar(answer, smaller)))
    length = hint_from("shade the same length on both bars")
    return full_question(
        draw.dice,
        "fractions",
        f"How many {name} are equal to {given}?",
        answer,
        on(both if draw.level < 3 else Bars(bars=both.bars[:1]), words),
        nudge=hint_from("look where the shading ends"),
        hints=(hint_from("see how many small parts fit the shading"), length),
        slips=[
            (count, hint_from("the parts are smaller, so you need more", "kept the top number")),
            (count + smaller - parts, length.aimed_at("added to top and bottom")),
            (smaller, hint_from("count only the parts under the shading", "counted every part")),
            (answer - 1, length.aimed_at("a part too few")),
        ],
        shows=showing(
            "match",
            Line(
                "I have started on the lower bar. Keep going until the shading lines up.",
                on(begun, words),
            ),
        ),
        step=SmallerStep(
            "Let's look at just a single big part.",
            f"How many {name} fit under it?",
            split,
            on(both.but(bars=(_bar(1, parts), both.bars[1]))),
            "Each shaded part needs that many.",
        ),
        worked=[
            Line(
                f"Both bars are the same size. Each {part_name(parts, 1)} is as long as {split} {name}.",
                on(both, words),
            ),
            Line(f"Shade the same length on the lower bar. It takes {answer} parts.", on(done, words)),
        ],
        solved=settled(
            f"{given} and {answer}/{smaller} are the same amount.", done, f"{given} = {answer}/{smaller}"
        ),
    )


@maker("compare fractions", ("the same bottom number", "the same top number", "either, without bars"))
def compare_fractions(draw: Draw) -> Question:
    dice = draw.dice
    if draw.level == 1 or (draw.level == 3 and dice.random() < 0.4):
        parts = dice.choice(PARTS[1:])
        small, big = (_bar(count, parts) for count in sorted(dice.sample(range(1, parts), 2)))
        rule = hint_from("the parts match, so compare how many", "ignored the top number")
        reason = f"The parts are the same size, and {big.shaded} parts are more than {small.shaded}."
    else:
        few, many = sorted(dice.sample(PARTS, 2))
        count = dice.randint(1, min(3, few - 1))
        small, big = _bar(count, many), _bar(count, few)
        rule = hint_from("more cuts make smaller parts", "took the bigger bottom number as bigger")
        sizes = f"{part_name(few)} are bigger than {part_name(many)}"
        reason = f"Each has {amount(count, 'part')} shaded. But {sizes}."
    left, right = dice.sample([small, big], 2)
    wanted, answer, other = dice.choice([("greater", big, small), ("less", small, big)])
    bars, words = Bars(bars=(left, right)), f"{left.label} or {right.label}"
    return full_question(
        dice,
        "fractions",
        f"Which is {wanted}, {left.label} or {right.label}?",
        answer.label,
        on(bars if draw.level < 3 else None, words),
        nudge=hint_from(
            "compare the shaded lengths" if draw.level < 3 else "picture a bar for each fraction"
        ),
        hints=(rule.aimed_at(""), hint_from("think which would be the bigger share of cake")),
        slips=[(other.label, rule)],
        shows=showing(
            "match",
            Line(
                f"The wholes match. Find the {'longer' if answer is big else 'shorter'} shading.",
                on(bars, words),
            ),
        ),
        worked=[
            Line("Both wholes are the same size, so we can compare the shading.", on(bars, words)),
            Line(reason, on(bars.but(numbered="shaded"), words)),
        ],
        solved=settled(
            f"{answer.label} is {wanted} than {other.label}.",
            bars,
            f"{answer.label} {'>' if answer is big else '<'} {other.label}",
        ),
        choices=to_tap([left.label, right.label]),
    )
