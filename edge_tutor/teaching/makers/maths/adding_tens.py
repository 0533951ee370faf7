"""Counting to 120, and adding and taking away with tens and ones."""

from edge_tutor.english.text import plural
from edge_tutor.screen.pieces import Blocks, NumberLine, Pile
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.maths.boards import on, settled, settled_sum
from edge_tutor.teaching.makers.maths.places import in_blocks, pile_of, tens_in
from edge_tutor.teaching.makers.maths.posing import bare_question, with_showing, with_step
from edge_tutor.teaching.makers.maths.tens_and_ones import SKILL
from edge_tutor.teaching.makers.maths.wording import listed
from edge_tutor.teaching.numbers import counting
from edge_tutor.teaching.question import Line, Question, Tip, hint_from
from edge_tutor.teaching.sums import Sum


@maker("count on to 120", ("within a ten", "into the next ten", "past 100"))
def count_on_to_120(draw: Draw) -> Question:
    pick = draw.dice.randint
    number = draw.by_level(
        10 * pick(2, 9) + pick(3, 9), 10 * pick(3, 10), draw.dice.choice((101, 110, 120, pick(102, 119)))
    )
    run = range(number - 3, number)
    line = NumberLine(
        start=number - 5, end=number + 1, labels=tuple(range(number - 5, number)), mystery=number
    )
    board = on(line.but(frog=run[-1]))
    begun = on(line.but(frog=run[0], hops=tuple(run[1:])))
    landed = on(line.but(labels=None, mystery=None, frog=run[0], hops=(*run[1:], number)))
    if number % 10:
        why = "Only the ones change. They go up by one."
        idea = hint_from("watch how the last digit goes up")
        slips = {number + 9: hint_from("change only the last digit", "changed the tens")}
    else:
        why = "After nine ones, we make a new ten."
        idea = hint_from("think which new ten comes next")
        slips = {
            number - 10: idea.aimed_at("repeated the ten"),
            number + 10: idea.aimed_at("skipped a ten"),
        }
    if number in (101, 110):
        slips = {200: hint_from("go up by a single step", "jumped to the next hundred"), **slips}
    slips[number - 2] = hint_from("count forward, to the bigger numbers", "counted back")
    solved = settled(f"{number} comes after {run[-1]}.", landed, str(number))
    question = bare_question(f"{listed(run)}. What comes next?", number, board, "counting", slips).but(
        solved=solved,
        nudge=hint_from("say the numbers on the line out loud"),
        hints=(idea, Tip(why)),
        worked=(Line(f"Count with the frog. {counting(run)}", begun), Line(why), solved),
    )
    question = with_showing(
        question, "hop", Line(f"Count along with the frog. {counting(run)}", begun), Line(why, begun)
    )
    last = run[-1] % 10
    if last == 9:
        before = range(number - 30, number, 10)[number == 30 :]
        tip = Line(f"Counting in tens will help. {counting(before)} Think of the next.")
        return question.but(scaffold=(tip, Line(question.spoken)))
    small = on(NumberLine(frog=last, mystery=last + 1))
    ask, after = f"What comes after {last}?", "Big numbers count on in just the same way."
    return with_step(question, "Let's look at just the ones.", ask, last + 1, small, after)


def _changing_tens(fact: Sum, text: str = "") -> Question:
    is_adding, sticks = fact.sign == "+", fact.right // 10
    way = 1 if is_adding else -1
    start = in_blocks(fact.shown(), fact.left)
    taken = Blocks(piles=(pile_of(fact.left).but(crossed=(0, sticks, 0)),), lit="tens")
    changed = (
        in_blocks(fact.shown(), fact.left, fact.right, lit="tens") if is_adding else start.but(piece=taken)
    )
    slips = {
        fact.left + way * sticks: hint_from("change the tens, and leave the ones alone", "changed the ones"),
        fact.left - way * fact.right: hint_from(
            "add sticks to make the number bigger" if is_adding else "take sticks away to make it smaller",
            "went the wrong way",
        ),
        fact.result + 10 * way: hint_from("count the sticks again", "a ten off"),
    }
    said = f"Ten {'more' if is_adding else 'less'} than {fact.left}" if text else fact.in_digits
    solved = settled(f"{said} is {fact.result}.", in_blocks("", fact.result), fact.shown(fact.result))
    have = Line(f"{fact.left} has {tens_in(fact.left)}.", start)
    verb = "Add" if is_adding else "Cross out"
    stay = " The ones stay the same." if fact.left % 10 else ""
    change = Line(f"{verb} {sticks} long {plural('stick', sticks)}.{stay}", changed)
    ask = text or f"What is {fact.in_digits}?"
    question = bare_question(ask, fact.result, start if text else changed, SKILL, slips).but(
        sums=(fact,),
        solved=solved,
        nudge=hint_from("look at the long sticks"),
        hints=(
            hint_from("work out how many tens there will be"),
            hint_from(f"count {'on' if is_adding else 'back'} in tens"),
        ),
        worked=(
            have,
            change,
            Line(f"Now there {'is' if fact.result < 20 else 'are'} {tens_in(fact.result)}."),
            solved,
        ),
    )
    return with_step(
        with_showing(question, "build" if is_adding else "cross", have, change),
        "Let's count just the sticks.",
        f"How many sticks are {'there in all' if is_adding else 'left'}?",
        fact.result // 10,
        changed.but(words=()),
        "Count those sticks in tens." + (" Then count on with the cubes." if stay else ""),
    )


@maker("ten more or less", ("ten more", "ten less", "either"))
def ten_more_or_less(draw: Draw) -> Question:
    number = 10 * draw.dice.randint(2, 8) + draw.dice.randint(1, 9)
    is_more = draw.level == 1 or (draw.level == 3 and draw.dice.random() < 0.5)
    text = f"What is ten {'more' if is_more else 'less'} than {number}?"
    return _changing_tens(Sum(number, "+" if is_more else "-", 10), text)


@maker("whole tens", ("adding", "taking away"))
def whole_tens(draw: Draw) -> Question:
    one, other = draw.dice.randint(2, 5) * 10, draw.dice.randint(2, 4) * 10
    return _changing_tens(Sum(one, "+", other) if draw.level == 1 else Sum(one + other, "-", other))


def _adding_ones(fact: Sum) -> Question:
    ones, tens = Sum(fact.left % 10, "+", fact.right), fact.left // 10 * 10
    board = in_blocks(fact.shown(), fact.left, fact.right)
    heap = board.but(piece=Blocks(piles=(Pile(tens=tens // 10, ones=ones.result),), lit="ones"))
    done = in_blocks(fact.shown(), fact.result)
    slips = {
        fact.left + 10 * fact.right: hint_from("add the ones to the ones", "added ones to tens"),
        fact.result - 1: hint_from("count on from the first new cube", "counted the starting number"),
    }
    joined = Line(f"Put the ones together. {ones.left} and {ones.right} make {ones.result}.", heap)
    traded: tuple[Line, ...] = ()
    if ones.result >= 10:
        slips = {
            fact.result - 10: hint_from("check if the ones make a new ten", "forgot the new ten"),
            **slips,
        }
        traded = (Line("That is enough for a new ten! Swap ten cubes for a stick.", done),)
    solved = settled_sum(fact, done)
    question = bare_question(f"What is {fact.in_digits}?", fact.result, board, "adding", slips).but(
        solved=solved,
        nudge=hint_from("look at the little cubes in both piles"),
        hints=(
            hint_from("add the ones, then bring in the tens"),
            Tip(f"Start at {fact.left}, and count on."),
        ),
        worked=(
            joined,
            *traded,
            Line(f"We have {tens_in(fact.result)}, and {fact.result % 10} more."),
            solved,
        ),
    )
    rest = Line(f"Now put that with the {tens}.", heap)
    return with_step(
        with_showing(question, "trade" if traded else "group", joined, *(traded or (rest,))),
        "Let's add just the ones.",
        f"What is {ones.in_digits}?",
        ones.result,
        in_blocks(ones.shown(), ones.left, ones.right),
        f"Now put that {ones.result} with the {tens}.",
    )


@maker("add tens or ones", ("adding ones", "adding tens", "ones that make a new ten"))
def add_tens_or_ones(draw: Draw) -> Question:
    pick = draw.dice.randint
    tens = 10 * pick(2, 5)
    if draw.level == 2:
        return _changing_tens(Sum(tens + pick(1, 9), "+", 10 * pick(2, 4)))
    ones = pick(2, 6) if draw.level == 1 else pick(6, 9)
    return _adding_ones(Sum(tens + ones, "+", pick(2, 9 - ones) if draw.level == 1 else pick(11 - ones, 7)))
