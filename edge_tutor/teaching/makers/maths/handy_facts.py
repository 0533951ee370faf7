"""Facts that unlock others: doubles, pairs that make ten, and fact families."""

from edge_tutor.screen.view import Board
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.maths.boards import on, settled, two_rows
from edge_tutor.teaching.makers.maths.posing import bare_question, with_showing, with_step
from edge_tutor.teaching.makers.maths.within_twenty import framed
from edge_tutor.teaching.numbers import counting_to, group_of
from edge_tutor.teaching.question import Line, Question, Tip, as_words, hint_from
from edge_tutor.teaching.sums import Sum


def _rows(written: str, thing: str, top: int, bottom: int, paired: int = 0) -> Board:
    return on(two_rows(thing, top, bottom).but(paired=paired), written)


def _double(size: int, thing: str) -> Question:
    fact = Sum(size, "+", size)
    board, paired = (_rows(fact.shown(), thing, size, size, pairs) for pairs in (0, size))
    both = hint_from("count the top row and the bottom row")
    partner = hint_from("count in twos, a pair at a time", "miscounted")
    slips = {
        size: both.aimed_at("gave a single row"),
        fact.result - 1: partner,
        fact.result + 2: partner,
    }
    solved = settled(f"Double {size} is {fact.result}.", paired, fact.shown(fact.result))
    same = Line(f"Double means the same again: {size} on top, and {size} below.", paired)
    question = bare_question(f"What is double {size}?", fact.result, board, "adding", slips).but(
        solved=solved,
        sums=(fact,),
        nudge=hint_from("look at both rows"),
        hints=(both, Tip(f"Keep {size} in your head, and count on along the bottom row.")),
        worked=(same, Line(f"Count on from {size}. {counting_to(fact.result, after=size)}"), solved),
    )
    less = size - 1
    return with_step(
        with_showing(question, "match", same, Line(f"Say {size} for the top row, then count on.", paired)),
        "Let's try a smaller double.",
        f"What is double {less}?",
        2 * less,
        _rows(Sum(less, "+", less).shown(), thing, less, less, less),
        f"Now count on from {2 * less} for the last pair.",
    )


def _near_double(size: int, thing: str) -> Question:
    fact = Sum(size, "+", size + 1)
    board, paired = (_rows(fact.shown(), thing, size, size + 1, pairs) for pairs in (0, size))
    slips = {
        2 * size: hint_from(f"add the extra {thing} too", "forgot the extra one"),
        2 * size + 2: hint_from("double the shorter row, not the longer", "doubled the larger"),
    }
    solved = settled(f"Double {size}, and one more, is {fact.result}.", paired, fact.shown(fact.result))
    spot = Line(f"Pair them up. It is double {size}, with one extra {thing}.", paired)
    question = bare_question(f"What is {fact.in_digits}?", fact.result, board, "adding", slips).but(
        solved=solved,
        nudge=hint_from("look for a double hiding in the rows"),
        hints=(hint_from("double the shorter row, then add the extra"), Tip(f"Start with double {size}.")),
        worked=(spot, Line(f"Double {size} is {2 * size}. One more makes {fact.result}."), solved),
    )
    double = _rows(Sum(size, "+", size).shown(), thing, size, size, size)
    question, ask = with_showing(question, "match", spot), f"What is double {size}?"
    return with_step(question, "Let's do the double first.", ask, 2 * size, double, "Now add the extra one.")


@maker("doubles and near doubles", ("up to double 5", "up to double 10", "a double and one more"))
def doubles(draw: Draw) -> Question:
    if draw.level == 3:
        return _near_double(draw.dice.randint(3, 9), draw.thing)
    return _double(draw.number((2, 5), (6, 10)), draw.thing)


@maker("add three numbers", ("a double comes first", "a ten comes first", "a ten is split up"))
def add_three(draw: Draw) -> Question:
    one = draw.dice.randint(2, 4 if draw.level == 1 else 8)
    other = one if draw.level == 1 else 10 - one
    rest = draw.dice.choice([n for n in range(2, 6 if draw.level == 1 else 10) if n not in (one, other)])
    parts = (one, rest, other) if draw.level == 3 else (one, other, rest)
    pair, written = Sum(one, "+", other), " + ".join(map(str, parts))
    total, friendly = sum(parts), "a double" if draw.level == 1 else "a pair that makes ten"
    board = Board(words=as_words(f"{written} = ?"), groups=tuple(group_of(draw.thing, n) for n in parts))
    joined = framed(f"{pair.result} + {rest} = ?", pair.result, rest)
    left_out = hint_from("make sure you add every group", "left out a number")
    slips = {
        pair.result: left_out,
        total - 1: hint_from("count on slowly", "miscounted"),
        one + rest: left_out,
    }
    solved = settled(f"{pair.result} and {rest} more make {total}.", joined, f"{written} = {total}")
    found = Line(
        f"Start with {friendly}. {one} and {other} make {pair.result}.",
        framed(pair.shown(pair.result), one, other),
    )
    question = bare_question(f"What is {' plus '.join(map(str, parts))}?", total, board, "adding", slips).but(
        solved=solved,
        sums=(pair, Sum(pair.result, "+", rest)),
        nudge=hint_from(f"look for {friendly}"),
        hints=(Tip(f"Add {one} and {other} first."), hint_from("add a pair, then add the last group")),
        worked=(Line("We can add in any order, so we pick the easy part first.", board), found, solved),
    )
    return with_step(
        with_showing(question, "group", found, Line(f"There are still {rest} more to add.", joined)),
        "Let's start with just a pair.",
        f"What is {pair.in_digits}?",
        pair.result,
        framed(pair.shown(), one, other),
        f"Now add {rest} to that {pair.result}.",
    )


@maker("use a known fact", ("turning a sum round", "taking away, within 10", "taking away, within 20"))
def known_fact(draw: Draw) -> Question:
    big = draw.number((6, 9), (4, 6), (7, 9))
    small = draw.number((2, big - 1), (2, min(big - 1, 10 - big)), (11 - big, big - 1))
    if draw.level == 1:
        return _turned_round(Sum(small, "+", big))
    gone, kept = draw.dice.sample((big, small), 2)
    known, fact = Sum(kept, "+", gone), Sum(big + small, "-", gone)
    board = framed(fact.shown(), kept, gone)
    crossed = board.but(piece=board.piece and board.piece.but(crossed=gone))
    slips = {
        gone: hint_from("find the part that stays", "gave what went away"),
        fact.left: hint_from("take a part away from the whole", "gave the whole"),
    }
    text = f"We know {known.in_digits} is {known.result}. So what is {fact.in_digits}?"
    solved = settled(f"Take away {gone}, and the {kept} is left.", crossed, fact.shown(kept))
    question = bare_question(text, kept, board, "taking away", slips).but(
        solved=solved,
        sums=(fact,),
        nudge=hint_from("look at the different kinds of dot"),
        hints=(Tip(f"Think: what goes with {gone} to make {fact.left}?"), hint_from("find the other part")),
        worked=(
            Line(
                f"{fact.left} is made of two parts, {kept} and {gone}.",
                framed(known.shown(fact.left), kept, gone),
            ),
            Line("If we take one part away, the other part must be left.", crossed),
            solved,
        ),
    )
    return with_showing(question, "cross", Line(f"Cross out the {gone}. The other part stays.", crossed))


def _turned_round(fact: Sum) -> Question:
    easy = Sum(fact.right, "+", fact.left)
    board, turned = (framed(each.shown(), each.left, each.right) for each in (fact, easy))
    slips = {fact.result - 1: hint_from("count on from the first new dot", "counted the starting number")}
    solved = settled(
        f"Both ways make {fact.result}.", turned, f"{fact.left} + {fact.right} = {easy.left} + {easy.right}"
    )
    swap = Line(f"Swap them, so the big number is first. {easy.in_digits}.", turned)
    text = f"What is {fact.in_digits}? You can swap the numbers."
    question = bare_question(text, fact.result, board, "adding", slips).but(
        solved=solved,
        sums=(fact,),
        nudge=hint_from("find the bigger number"),
        hints=(
            hint_from("start with the bigger number and count on"),
            Tip(f"Try {easy.in_digits} instead."),
        ),
        worked=(
            swap,
            Line(f"Count on from {easy.left}. {counting_to(easy.result, after=easy.left)}"),
            solved,
        ),
    )
    first = Sum(easy.left, "+", 1)
    return with_step(
        with_showing(question, "group", swap),
        "Let's start with the big number.",
        f"What is {easy.left} and just one more?",
        first.result,
        framed(first.shown(), easy.left, 1),
        f"Now count on {easy.right - 1} more.",
    )
