"""US coins: counting them, paying with them and working out change."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Literal

from edge_tutor.english.text import and_list, plural
from edge_tutor.screen.pieces import Coins
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.maths.boards import on, settled
from edge_tutor.teaching.makers.maths.equations import gap_question
from edge_tutor.teaching.makers.maths.posing import bare_question, with_showing, with_step
from edge_tutor.teaching.makers.maths.wording import amount
from edge_tutor.teaching.makers.maths.wrong_answers import close_choices
from edge_tutor.teaching.numbers import counting
from edge_tutor.teaching.pictures import PICTURES
from edge_tutor.teaching.question import Line, Question, Tip, hint_from
from edge_tutor.teaching.sums import Sum
from edge_tutor.teaching.word_problems.posing import told_as

Coin = Literal[1, 5, 10, 25]

_NAMES: dict[Coin, str] = {25: "quarter", 10: "dime", 5: "nickel", 1: "penny"}
_LEVELS = ("dimes and pennies", "with nickels", "with quarters")
_HOW_MANY: tuple[dict[Coin, tuple[int, int]], ...] = (
    {10: (1, 4), 1: (1, 4)},
    {10: (1, 3), 5: (1, 2), 1: (0, 3)},
    {25: (1, 2), 10: (0, 2), 5: (1, 1), 1: (0, 2)},
)
_WARES = ("kite", "ball", "balloon", "teddy", "drum", "book", "pencil", "cupcake", "robot", "puzzle")
_WORTH_MOST = hint_from("start with the coins that are worth most")


def _cents(cents: int) -> str:
    return amount(cents, "cent")


def _handful(draw: Draw) -> tuple[Coin, ...]:
    return tuple(
        coin for coin, span in _HOW_MANY[draw.level - 1].items() for _ in range(draw.dice.randint(*span))
    )


def _worths(coins: Sequence[Coin]) -> str:
    return " ".join(f"A {name} is {_cents(coin)}." for coin, name in _NAMES.items() if coin in coins)


def _listed(coins: Sequence[Coin]) -> str:
    return and_list(amount(coins.count(c), name) for c, name in _NAMES.items() if c in coins)


def _added_up(coins: Sequence[Coin]) -> tuple[Sum, ...]:
    """Each kind of coin, and then the kinds together."""
    kinds = [Sum(coins.count(coin), "x", coin) for coin in _NAMES if coin in coins]
    worths = [kind.result for kind in kinds]
    together = (Sum(so_far, "+", more) for so_far, more in zip(accumulate(worths), worths[1:], strict=False))
    return *(kind for kind in kinds if min(kind.left, kind.right) > 1), *together


def _counted(coins: tuple[Coin, ...], how_many: int) -> Line:
    """The running total, as far as this many coins."""
    text = f"Start with the coins worth most. {counting(accumulate(coins[:how_many]))}"
    return Line(text, on(Coins(coins=coins, counted=how_many)))


@maker("count coins", _LEVELS)
def count_coins(draw: Draw) -> Question:
    coins = _handful(draw)
    total, board = sum(coins), on(Coins(coins=coins))
    most = coins[: coins.index(coins[-1])]  # all but the last kind
    slips = {len(coins): hint_from("count what each coin is worth", "counted the coins")}
    if 5 in coins:
        slips[total + 5 * coins.count(5)] = Tip(
            "A nickel is bigger than a dime, but worth only five cents.", cause="mixed up nickel and dime"
        )
    if 1 in coins:
        pennies = hint_from("count on in ones for the pennies", "kept skip counting")
        slips[sum(most) + most[-1] * coins.count(1)] = pennies
    slips.setdefault(total - coins[-1], hint_from("touch each coin as you count", "missed a coin"))
    whole = _counted(coins, len(coins))
    solved = settled(f"That is {_cents(total)}.", whole.board or board, _cents(total))
    question = bare_question("How many cents are these coins worth?", total, board, "money", slips).but(
        solved=solved,
        sums=_added_up(coins),
        nudge=_WORTH_MOST,
        hints=(Tip(_worths(coins)), hint_from("count on by what each coin is worth")),
        worked=(Line(_worths(coins), board), whole, solved),
    )
    begun = _counted(coins, len(most))
    rest = f"Now count on from {sum(most)}, with the {plural(_NAMES[coins[-1]], coins.count(coins[-1]))}."
    return with_step(
        with_showing(question, "skip", begun, Line(rest, begun.board)),
        "Let's count just some of the money.",
        f"We have {_listed(most)}. How many cents is that?",
        sum(most),
        on(Coins(coins=most)),
        rest,
        close_choices(draw, sum(most), step=5),
    )


def _ware(draw: Draw) -> tuple[str, str]:
    """What is for sale, and its picture."""
    ware = draw.dice.choice(_WARES)
    if draw.dice.random() < 0.5:
        return f"{draw.thing} sticker", PICTURES[draw.thing]
    return ware, PICTURES[ware]


@maker("shop", _LEVELS, rules="Ding! The shop is open. Tap coins to pay just the right price.")
def shop(draw: Draw) -> Question:
    coins, (ware, picture) = _handful(draw), _ware(draw)
    price = sum(coins)
    spare = tuple(_HOW_MANY[draw.level - 1])
    till = Coins(coins=tuple(sorted(coins + spare, reverse=True)), buying=picture, price=price, is_task=True)
    paid = on(Coins(coins=coins, counted=len(coins), buying=picture, price=price))
    too_much = hint_from("that is too much, so check each coin", "paid too much")
    too_little = hint_from("count on, as you need a little more", "paid too little")
    slips = {price + off * coin: too_much if off > 0 else too_little for coin in spare for off in (1, -1)}
    solved = settled(f"You paid {_cents(price)}. Enjoy your {ware}!", paid, _cents(price))
    text = f"The {ware} costs {_cents(price)}. Pay for it."
    question = bare_question(text, price, on(till), "money", slips).but(
        solved=solved,
        nudge=_WORTH_MOST,
        hints=(Tip(_worths(till.coins)), hint_from("keep count as you move each coin")),
        worked=(
            Line(_worths(coins), on(till.but(is_task=False))),
            _counted(coins, len(coins))._replace(board=paid),
            solved._replace(text=f"So {_listed(coins)} make {_cents(price)}."),
        ),
    )
    first = coins[: coins.count(coins[0])]
    start = Line(f"Start with {_listed(first)}. That is {_cents(sum(first))}. Then count on to {price}.")
    return with_step(
        with_showing(question, "build", start),
        f"Let's start with {_listed(first)}.",
        "How many cents is that?",
        sum(first),
        on(Coins(coins=first)),
        f"Pay that first. Then add other coins until you reach {price}.",
        close_choices(draw, sum(first), step=5),
    )


@maker("give change", ("from a dime", "from a quarter", "from a dollar, in tens"))
def give_change(draw: Draw) -> Question:
    paid, name = draw.by_level((10, "dime"), (25, "quarter"), (100, "dollar"))
    change = draw.dice.choice((2, 3, 4, 6, 7)) * (10 if paid == 100 else 1)
    price, (ware, _) = paid - change, _ware(draw)
    text = f"The {ware} costs {_cents(price)}. You pay a {name}, worth {paid} cents. What is your change?"
    question = gap_question(price, paid, "second")
    solved = question.solved._replace(text=f"You get {_cents(change)} back.")
    meaning = Line("Change is the extra money that you get back. Count up from the price to what you paid.")
    return told_as(question, text).but(
        skill="money", solved=solved, worked=(meaning, *question.worked[:-1], solved)
    )
