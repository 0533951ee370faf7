"""Halves and quarters of a whole: fair shares, their names and their sizes."""

from edge_tutor.english.numbers import number_name
from edge_tutor.english.quantities import fraction_name
from edge_tutor.english.text import capitalised, plural
from edge_tutor.screen.pieces import Bar, Bars
from edge_tutor.screen.view import Board, Choice
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.maths.boards import on, settled
from edge_tutor.teaching.makers.maths.posing import with_showing, with_step, yes_or_no
from edge_tutor.teaching.makers.maths.wording import are, opening_with
from edge_tutor.teaching.question import Line, Question, Tip, as_words, hint_from, posed

_SKILL = "fractions"
_NAMES = {2: "half", 4: "quarter"}
_FOODS = {"pizza": True, "pie": True, "pancake": True, "sandwich": False, "chocolate bar": False}  # if round
_GUESTS = ("Bear", "Rabbit", "Fox", "Panda", "Mouse", "Tiger")
_COUNT_ALL = hint_from("count all the equal parts")


def _food(draw: Draw, parts: int) -> tuple[str, Bar]:
    food = draw.dice.choice(list(_FOODS))
    return food, Bar(parts=parts, is_round=_FOODS[food])


def _shown(*bars: Bar, **marks: object) -> Board:
    return on(Bars(bars=bars).but(**marks))


def _choices(*shares: tuple[int, int]) -> tuple[Choice, ...]:
    """In words, since the written fraction comes two years later."""
    return tuple(Choice(value=f"{n}/{parts}", label=f"{n} {plural(_NAMES[parts], n)}") for n, parts in shares)


def _naming(bar: Bar) -> Line:
    text = f"There are {number_name(bar.parts)} equal parts, so each is called a {_NAMES[bar.parts]}."
    return Line(text, _shown(bar, numbered="all"))


def _counting_parts(question: Question, bar: Bar, after: str) -> Question:
    return with_step(
        question, "Let's count first.", "How many parts are there in all?", bar.parts, _shown(bar), after
    )


@maker("fair halves and quarters", ("halves", "quarters"))
def fair_parts(draw: Draw) -> Question:
    wanted = 2 * draw.level
    fault = draw.dice.choice(("", "", "uneven", "uneven", "count") if draw.level == 2 else ("", "uneven"))
    food, bar = _food(draw, 3 if fault == "count" else wanted)
    bar, name = bar.but(is_uneven=fault == "uneven"), plural(_NAMES[wanted])
    verdict = {
        "": f"There are {number_name(wanted)} parts, and they are the same size. They are {name}.",
        "uneven": f"The parts are different sizes, so they are not {name}.",
        "count": f"There are only three parts, so they are not {name}.",
    }[fault]
    solved, counted = Line(verdict, _shown(bar)), _shown(bar, numbered="all")
    rule = f"{capitalised(name)} are {number_name(wanted)} parts that are just the same size."
    question = yes_or_no(f"Is this {food} cut into {name}?", not fault, _shown(bar), _SKILL, solved).but(
        nudge=hint_from("look at the size of each part"),
        hints=(Tip(rule), hint_from("check that everyone would get the same amount")),
        worked=(Line(rule, _shown(bar)), Line("Count the parts, and check their sizes.", counted), solved),
    )
    question = with_showing(question, "match", Line("Count the parts. Then see if they all match.", counted))
    return _counting_parts(question, bar, f"We need {number_name(wanted)} parts, all the same size.")


@maker("name halves and quarters", ("one part", "one or more parts", "which is bigger"))
def name_the_part(draw: Draw) -> Question:
    if draw.level == 3:
        return _bigger_share(draw)
    shares = ((1, 2), (1, 4), (3, 4), (4, 4))[: 2 * draw.level]
    count, parts = draw.dice.choice(shares)
    food, bar = _food(draw, parts)
    bar, name = bar.but(shaded=count), fraction_name(count, parts)
    whole = " That is the whole thing!" if count == parts else ""
    solved = settled(f"{capitalised(name)} of the {food}.{whole}", _shown(bar), name)
    text = f"How much of the {food} is shaded?" + (" One half, or one quarter?" if draw.level == 1 else "")
    mistakes = {f"1/{6 - parts}": _COUNT_ALL.aimed_at("mixed up half and quarter")}
    if parts == 4 and count < 4:
        mistakes[f"{4 - count}/4"] = hint_from(
            "count the shaded parts, not the plain ones", "counted the unshaded"
        )
    shaded = Line(
        f"{opening_with(count)} of them {are(count)} shaded.",
        _shown(bar, numbered="shaded"),
    )
    board = _shown(bar).but(choices=_choices(*shares))
    question = posed(_SKILL, text, f"{count}/{parts}", board, solved).but(
        nudge=hint_from("look at how the whole is cut up"),
        hints=(_COUNT_ALL, Tip("Two equal parts are halves. Four equal parts are called quarters.")),
        mistakes=mistakes,
        worked=(_naming(bar), shaded, solved),
    )
    count_them = Line("Count all the parts. That tells you their name.", _shown(bar, numbered="all"))
    after = f"So the parts are {plural(_NAMES[parts])}. Now count the shaded ones."
    return _counting_parts(with_showing(question, "split", count_them), bar, after)


def _bigger_share(draw: Draw) -> Question:
    food, halved = _food(draw, 2)
    bars = [halved.but(parts=parts, label=plural(name)) for parts, name in _NAMES.items()]
    shaded = _shown(*(bar.but(shaded=1) for bar in bars))
    size, parts = draw.dice.choice((("bigger", 2), ("smaller", 4)))
    text = f"Which piece of {food} is {size}: one half, or one quarter?"
    solved = Line(f"One {_NAMES[parts]} is {size} than one {_NAMES[6 - parts]}.", shaded)
    rule = hint_from("more pieces means each piece is smaller")
    board = _shown(*bars).but(choices=_choices((1, 2), (1, 4)))
    question = posed(_SKILL, text, f"1/{parts}", board, solved).but(
        nudge=hint_from("look at a single piece of each"),
        hints=(rule, hint_from("imagine putting a piece on top of the other")),
        mistakes={f"1/{6 - parts}": rule.aimed_at("thought more parts are bigger")},
        worked=(
            Line("Both wholes are the same size. One is cut in two, and one in four.", _shown(*bars)),
            Line("The more pieces we cut, the smaller each piece gets.", shaded),
            solved,
        ),
    )
    return with_showing(question, "match", Line("Let's shade a piece of each. Compare them.", shaded))


@maker(
    "animal picnic",
    ("a half or a quarter", "several quarters", "halves made of quarters"),
    rules="The animals are having a picnic! Tap the pieces that each one asks for.",
)
def animal_picnic(draw: Draw) -> Question:
    orders = (((1, 2), (1, 4)), ((1, 4), (2, 4), (3, 4), (2, 2)), ((1, 2), (1, 2), (3, 4), (4, 4)))
    order = draw.dice.choice(orders[draw.level - 1])
    food, bar = _food(draw, 4 if draw.level == 3 else order[1])
    count, name, guest = order[0] * bar.parts // order[1], fraction_name(*order), draw.dice.choice(_GUESTS)
    board = _shown(bar, is_task=True).but(words=as_words(name))
    served = _shown(bar.but(shaded=count), numbered="shaded")
    solved = settled(f"Munch, munch! {guest} has {name}.", served, name)
    text = f"{guest} wants {name} of the {food}. Shade that much."
    pieces = "every piece" if count == bar.parts else f"{count} of the {bar.parts} pieces"
    fair = "Half means two fair shares. Give both shares the same number of pieces."
    tip = fair if bar.parts != order[1] else f"Each piece is a {_NAMES[bar.parts]}. Count as you tap."
    too_few = hint_from("shade more pieces", "shaded too few")
    too_many = hint_from("shade fewer pieces", "shaded too many")
    mistakes = {
        f"{n}/{bar.parts}": too_few if n < count else too_many for n in range(bar.parts + 1) if n != count
    }
    question = posed(_SKILL, text, f"{count}/{bar.parts}", board, solved, by_touch=True).but(
        nudge=_COUNT_ALL,
        hints=(Tip(tip), hint_from("count the pieces as you shade them")),
        mistakes=mistakes,
        worked=(
            _naming(bar),
            Line(f"For {name}, we shade {pieces}.", served),
            solved,
        ),
    )
    question = with_showing(
        question, "split", _naming(bar)._replace(board=_shown(bar, is_task=True, numbered="all"))
    )
    return _counting_parts(question, bar, tip)
