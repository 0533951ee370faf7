"""Games with big numbers and times tables: a factory, and two kinds of riddle."""

from edge_tutor.screen.pieces import Blocks, NumberLine, Pile
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.maths.boards import on, pictured, settled
from edge_tutor.teaching.makers.maths.hundreds import place_slips, three_digits
from edge_tutor.teaching.makers.maths.places import blocks_of, digits_of, from_digits, in_places, worth_of
from edge_tutor.teaching.makers.maths.posing import SmallerStep, full_question
from edge_tutor.teaching.makers.maths.times import TABLE_LEVELS, TABLES, table_fact
from edge_tutor.teaching.makers.maths.wording import multiples
from edge_tutor.teaching.question import Line, Question, Tip, hint_from, showing
from edge_tutor.teaching.sums import Sum

_CUSTOMERS = ("queen", "robot", "dragon", "king")
_BUILDINGS = ("castle", "bridge", "rocket", "tower")


@maker(
    "block factory",
    ("hundreds, tens and ones", "with an empty place"),
    rules="Welcome to the block factory! Listen to each order, and pack just the blocks that it needs.",
)
def block_factory(draw: Draw) -> Question:
    number = three_digits(draw, with_zero=draw.level == 2)
    flats, words = number // 100, str(number)
    task = Blocks(piles=(Pile(),), is_task=True, with_hundreds=True)
    who, building = draw.dice.choice(_CUSTOMERS), draw.dice.choice(_BUILDINGS)
    first = f"The first digit tells us to pack {worth_of(flats, 'hundreds')}."
    return full_question(
        draw.dice,
        "tens and ones",
        f"The {who} is building a {building}. Pack blocks worth {number}.",
        number,
        on(task, words),
        nudge=hint_from("start with the hundreds"),
        hints=(
            hint_from("the digits show hundreds, then tens, then ones"),
            hint_from("match each digit to its blocks"),
        ),
        slips=place_slips(number),
        shows=showing(
            "build", Line(f"{first} You pack the rest.", on(task.but(piles=(Pile(hundreds=flats),)), words))
        ),
        step=SmallerStep(
            "Let's take a digit at a time.",
            f"How many tens does the middle digit of {number} show?",
            digits_of(number)["tens"],
            on(None, words),
            f"So pack {in_places(number)}.",
        ),
        worked=[
            Line(first, on(blocks_of(100 * flats), words)),
            Line(
                f"The middle digit says {worth_of(number // 10 % 10, 'tens')}.",
                on(blocks_of(number - number % 10), words),
            ),
            Line(f"The last digit says {worth_of(number % 10, 'ones')}.", on(blocks_of(number), words)),
        ],
        solved=settled(f"Off it goes to the {who}!", blocks_of(number), words),
    )


@maker(
    "mystery number",
    ("two digits", "three digits"),
    rules="The owl is hiding a number under her wing. Listen to her clues, and be a number detective!",
)
def mystery_number(draw: Draw) -> Question:
    flats = draw.dice.randint(1, 6) * (draw.level - 1)
    tens, gap = draw.dice.randint(3, 6), draw.dice.choice((-3, -2, -1, 1, 2, 3))
    number, known = from_digits(flats, tens, tens + gap), from_digits(flats, tens, 0)
    has = f"{worth_of(flats, 'hundreds')} and {tens} tens" if flats else f"{tens} tens"
    clue = f"{abs(gap)} {'more' if gap > 0 else 'less'} than"
    ones, words = Sum(tens, "+" if gap > 0 else "-", abs(gap)), f"{str(known)[:-1]}?"
    first = Line(f"The first clue gives us {has}.", on(blocks_of(known), words))
    use = hint_from("use the tens digit to find the ones")
    return full_question(
        draw.dice,
        "tens and ones",
        f"My number has {has}. Its ones digit is {clue} its tens digit. What is my number?",
        number,
        pictured("?" * len(str(number)), "owl"),
        nudge=hint_from("take the clues in turn"),
        hints=(use, hint_from("test each number against both clues")),
        slips=[
            (known + tens - gap, hint_from("more goes up, and less goes down", "went the wrong way")),
            (known + abs(gap), use.aimed_at("took the gap for the digit")),
            (
                from_digits(flats, tens + gap, tens),
                hint_from("check which digit shows the tens", "swapped tens and ones"),
            ),
        ],
        shows=showing("build", first, Line(f"For the ones, find {clue} {tens}.", first.board)),
        step=SmallerStep(
            first.text,
            f"What is {clue} {tens}?",
            ones.result,
            on(None, ones.shown()),
            "That is the ones digit.",
        ),
        worked=[
            first,
            Line(
                f"{clue} {tens} is {ones.result}. That is the ones digit.",
                on(blocks_of(number, lit="ones"), words),
            ),
        ],
        sums=[ones, Sum(known, "+", ones.result)],
        solved=settled(f"The owl was hiding {number}!", blocks_of(number), str(number)),
    )


@maker(
    "crack the code",
    TABLE_LEVELS[:3],
    focuses=TABLES,
    rules="The dragon has locked up his gems! Only one number fits both clues. Find it to open the lock.",
)
def crack_the_code(draw: Draw) -> Question:
    fact = table_fact(draw)
    size, code = fact.right, fact.result
    below, above = (draw.dice.randint(min(2, size - 1), size - 1) for _ in range(2))
    low, high = code - below, code + above
    line = NumberLine(end=code + size, step=size, labels=(0,), marks=(low, high), frog=0)
    begun, words = line.but(hops=tuple(range(size, code, size))), f"{low} < ? < {high}"
    table = Tip(f"Count in steps of {size}, and listen for it.", "skip count through the times table")
    between = hint_from("it must fit between both numbers", "used only the first clue")
    return full_question(
        draw.dice,
        "times",
        f"The code is in the {size} times table. It is between {low} and {high}. What is it?",
        code,
        pictured(words, "lock"),
        nudge=hint_from("start with the times table clue"),
        hints=(table, between.aimed_at("")),
        slips=[
            (code + draw.dice.choice((-1, 1)), table.aimed_at("used only the second clue")),
            (code - size, between),
            (code + size, between),
        ],
        shows=showing(
            "hop",
            Line(
                f"Hop through the table: {multiples(size, fact.left - 1)}. Where does the next hop land?",
                on(begun, words),
            ),
        ),
        step=SmallerStep(
            "Let's get near it first.",
            f"What is {fact.left - 1} times {size}?",
            code - size,
            on(None, Sum(fact.left - 1, "x", size).shown()),
            f"That is too small. Go up {size} more.",
        ),
        worked=[
            Line(
                f"Hop through the table: {multiples(size, fact.left)}.",
                on(line.but(hops=(*begun.hops, code)), words),
            ),
            Line(f"Only {code} is between {low} and {high}."),
        ],
        sums=[fact],
        solved=Line(f"Click! {fact.left} times {size} opens the lock.", pictured(fact.shown(code), "gem")),
    )
