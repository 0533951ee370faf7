"""Counting out a given number, and knowing its numeral."""

from edge_tutor.english.numbers import number_name as name
from edge_tutor.english.text import capitalised, plural
from edge_tutor.screen.pieces import Baskets, NumberLine
from edge_tutor.screen.view import Board
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.maths.wording import some
from edge_tutor.teaching.makers.maths.wrong_answers import mistakes_from
from edge_tutor.teaching.numbers import counting_to, group_of, number_question, numbered
from edge_tutor.teaching.pictures import PICTURES
from edge_tutor.teaching.question import Line, Question, Tip, as_words, hint_from, showing, to_tap

_SPARE = (2, 3)  # with none to spare, a child need not know when to stop
_LOOKS = (
    "is round, like an egg",
    "is a straight line, like a stick",
    "has a curve on top and a flat bottom",
    "has two bumps",
    "has straight lines that cross",
    "has a flat hat and a round belly",
    "has a loop at the bottom",
    "has a flat top, then slides down",
    "has two loops, like a snowman",
    "has a loop at the top",
)
_LOOK_ALIKES = {1: 7, 7: 1, 2: 5, 5: 2, 3: 8, 8: 3, 6: 9, 9: 6, 12: 20, 20: 12, 16: 19, 19: 16, 13: 18}


def basket_question(draw: Draw, text: str, count: int, thing: str, owner: str | None = None) -> Question:
    """The child moves `count` things into a basket, from a pile with some to spare."""
    pile = count + draw.dice.randint(*_SPARE)

    def holding(inside: int, *, is_task: bool = True) -> Board:
        baskets = Baskets(
            picture=PICTURES[thing],
            loose=pile - inside,
            inside=(inside,),
            owner=PICTURES[owner] if owner else None,
            numbered=inside > 0,
            is_task=is_task,
        )
        return Board(words=as_words(str(count), "right" if inside == count else "plain"), piece=baskets)

    def begun(inside: int) -> Line:
        if not inside:
            return Line(f"Move just one {thing}, and then stop.", holding(0))
        return Line(f"I'll start. {counting_to(inside)}", holding(inside))

    full, stop = holding(count, is_task=False), f"stop when you say {name(count)}"
    too_few = Tip("Count what is in the basket. It needs more.", "count them, then put more in", "too few")
    too_many = Tip(f"That is too many. Count again, and {stop}.", stop, "did not stop")
    last_step = f"Now make it {name(count)}, and tap the tick." if count > 1 else "Now tap the tick."
    go_on = Line(f"You keep going, and {stop}. Then tap the tick.")
    return number_question(text, count, holding(0)).but(
        board=holding(0),
        by_touch=True,
        skill="counting",
        solved=Line(f"{capitalised(some(count, thing))} in the basket.", full),
        nudge=hint_from(f"count out loud as you move each {thing}"),
        hints=(hint_from(stop), hint_from(f"move the {plural(thing)} slowly, and count")),
        mistakes=mistakes_from(
            count, {wrong: too_few if wrong < count else too_many for wrong in range(pile + 1)}
        ),
        shows={"build": (begun(count // 2), go_on) if count > 1 else (begun(0),)},
        scaffold=(begun(count - 1), Line(last_step)),
        worked=(
            Line(f"I need {name(count)}. I count as each {thing} goes in.", holding(0, is_task=False)),
            Line(counting_to(count), full),
            Line(f"I said {name(count)}, so I stop. The rest stay out."),
        ),
    )


@maker("fill the basket", ("up to 5", "up to 10"))
def fill_the_basket(draw: Draw) -> Question:
    count = draw.number((2, 5), (5, 10))
    return basket_question(draw, f"Put {some(count, draw.thing)} in the basket.", count, draw.thing)


@maker("show this many", ("numerals to 5", "numerals to 10"))
def show_this_many(draw: Draw) -> Question:
    count = draw.number((1, 5), (5, 10))
    text = f"Look at the number. Put that many {plural(draw.thing)} in the basket."
    question = basket_question(draw, text, count, draw.thing)
    told = f"This number is {name(count)}."
    named = Line(told, question.board.but(pointed="words"))
    return question.but(
        skill="numbers",
        nudge=Tip(f"{told} Count as you move them."),
        shows=showing("build", named, *question.shows["build"]),
        worked=(Line(told), *question.worked),
    )


def _looks(number: int) -> str:
    if number < 10:
        return f"Number {name(number)} {_LOOKS[number]}."
    return f"To write {name(number)}, we put {name(number // 10)} first, and then {name(number % 10)}."


@maker("find the number", ("numerals to 5", "numerals to 10", "numerals to 20"))
def find_the_number(draw: Draw) -> Question:
    least, most = draw.by_level((1, 5), (0, 10), (11, 20))
    number = draw.dice.randint(least, most)
    others = [each for each in range(least, most + 1) if each != number]
    draw.dice.shuffle(others)
    others.sort(key=lambda each: each != _LOOK_ALIKES.get(number))
    values = draw.dice.sample([number, *others[:2]], 3)
    things = (group_of(draw.thing, number),) if number else ()
    board = Board(groups=things, framed=number > 10, choices=to_tap(values))
    found = board.but(groups=numbered(things), words=as_words(str(number), "right"), choices=())
    line = NumberLine(start=max(0, least - 1), end=most, frog=number)
    return number_question(f"Tap the number {name(number)}.", number, board).but(
        board=board,
        by_touch=True,
        skill="numbers",
        solved=Line(f"That is how we write {name(number)}.", found),
        nudge=hint_from("look at the shape of each number"),
        hints=(Tip(_looks(number)), Tip(f"Draw number {name(number)} in the air.")),
        mistakes={
            str(other): Tip(f"That is {name(other)}. {_looks(number)}", None, "mixed up numerals")
            for other in others[:2]
        },
        shows=showing(
            "hop", Line(f"The frog sits on {name(number)}.", Board(piece=line, choices=board.choices))
        ),
        scaffold=(
            Line(
                f"This is {name(number)}.", board.but(words=as_words(str(number), "focus"), pointed="words")
            ),
            Line("Tap the number that looks the same."),
        ),
        worked=(
            Line(counting_to(number) if number else "Zero means none at all.", found.but(words=())),
            Line(f"This is how we write {name(number)}.", found.but(pointed="words")),
            Line(_looks(number)),
        ),
    )
