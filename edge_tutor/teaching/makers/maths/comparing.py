"""More, fewer and the same: first with rows of things, then with numerals."""

from edge_tutor.english.numbers import number_name as name
from edge_tutor.english.text import capitalised, plural
from edge_tutor.screen.pieces import Row, Rows
from edge_tutor.screen.view import Board, Choice
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.maths.boards import on
from edge_tutor.teaching.makers.maths.posing import with_picture_help
from edge_tutor.teaching.makers.maths.wording import opening_with, some
from edge_tutor.teaching.numbers import number_question
from edge_tutor.teaching.pictures import PICTURES
from edge_tutor.teaching.question import Line, Question, Tip, as_words, hint_from, posed, showing, to_tap

_PARTNERS = ("frog", "bee", "hat", "banana", "boat", "rabbit", "teddy", "kite")
_SAME = "same"


def _two_counts(draw: Draw, most: int, least_gap: int, widest_gap: int) -> list[int]:
    gap = draw.dice.randint(least_gap, widest_gap)
    small = draw.dice.randint(1, most - gap)
    return draw.dice.sample([small, small + gap], 2)


def _rows(things: list[str], counts: list[int]) -> Rows:
    top, bottom = (Row(picture=PICTURES[t], count=count) for t, count in zip(things, counts, strict=True))
    return Rows(top=top, bottom=bottom)


@maker("more or fewer", ("more, up to 5", "fewer, up to 6", "more, fewer or the same, up to 10"))
def more_or_fewer(draw: Draw) -> Question:
    dice = draw.dice
    things = dice.sample([draw.thing, dice.choice([each for each in _PARTNERS if each != draw.thing])], 2)
    counts = _two_counts(draw, *draw.by_level((5, 1, 3), (6, 1, 3), (10, 1, 2)))
    word = draw.by_level("more", "fewer", dice.choice(("more", "fewer")))
    names, rows = [plural(thing) for thing in things], _rows(things, counts)
    choices = [Choice(value=plural(thing), picture=PICTURES[thing]) for thing in things]
    text = f"Are there {word} {names[0]}, or {word} {names[1]}?"
    if draw.level == 3:
        choices.append(Choice(value=_SAME, label="="))
        text = f"Are there {word} {names[0]}, {word} {names[1]}, or the same?"
        if dice.random() < 0.25:
            counts = [max(counts)] * 2
            rows = _rows(things, counts)
    board, paired = Board(piece=rows, choices=tuple(choices)), on(rows.but(paired=min(counts)))
    if counts[0] == counts[1]:
        answer, secrets = _SAME, {_SAME, "equal"}
        seen, verdict = "They all have a partner. None are left over.", "So the rows are the same."
        tip = hint_from("check if any are left without a partner", "missed that they match")
    else:
        pick = counts.index(max(counts) if word == "more" else min(counts))
        answer, secrets = names[pick], {names[pick], things[pick]}
        longer, gap = counts.index(max(counts)), max(counts) - min(counts)
        seen = f"{capitalised(some(gap, things[longer]))} {'has' if gap == 1 else 'have'} no partner."
        seen += f" The {answer} ran out first." if word == "fewer" else ""
        verdict = f"So there are {word} {answer}."
        meaning = "has some left over" if word == "more" else "runs out first"
        tip = hint_from(f"the row with {word} {meaning}", "mixed up more and fewer")
    tally = f"{capitalised(some(counts[0], things[0]))} and {some(counts[1], things[1])}."
    look = "Which row has some left over?" if word == "more" else "Which row ran out first?"
    begun = board.but(piece=rows.but(paired=(min(counts) + 1) // 2))
    question = posed("comparing", text, answer, board, Line(tally, paired)).but(
        secrets=frozenset(secrets),
        nudge=hint_from("look along both rows, right to the end"),
        hints=(hint_from("give each a partner in the other row"), hint_from("count each row, then compare")),
        mistakes={
            choice.value: tip
            if choice.value != _SAME
            else hint_from("look for any with no partner", "guessed")
            for choice in choices
            if choice.value != answer
        },
        shows=showing(
            "match", Line("I'll start to join them up as partners.", begun), Line("See how it ends.")
        ),
        worked=(
            Line("Let's give each one a partner.", on(rows)),
            Line(seen, paired),
            Line(verdict),
        ),
    )
    ask = look if draw.level < 3 else text
    return with_picture_help(question, "I joined up all the partners.", ask, paired)


@maker("which number is more", ("more, up to 5", "more, up to 10", "more or less, up to 10"))
def which_number_is_more(draw: Draw) -> Question:
    counts = _two_counts(draw, *draw.by_level((5, 1, 4), (10, 2, 5), (10, 1, 3)))
    word = draw.dice.choice(("more", "less")) if draw.level == 3 else "more"
    answer, other = sorted(counts, reverse=word == "more")
    board = Board(choices=to_tap(counts))
    text = f"Which is {word}, {name(counts[0])} or {name(counts[1])}?"
    rows = _rows([draw.thing] * 2, counts)
    paired = on(rows.but(paired=min(counts)))
    solved = Line(
        f"{opening_with(answer)} is {word} than {name(other)}.",
        paired.but(words=as_words(str(answer), "right")),
    )
    when, row = ("later", "longer") if word == "more" else ("first", "shorter")
    order = Tip(f"Count up. The number that is {word} comes {when}.", f"count up and see which comes {when}")
    question = number_question(text, answer, board).but(
        board=board,
        skill="comparing",
        solved=solved,
        nudge=hint_from("picture a pile for each number"),
        hints=(order, hint_from("show each number on your fingers")),
        mistakes={str(other): order.aimed_at("mixed up more and less")},
        shows=showing("match", Line("Here is a row for each number.", board.but(piece=rows))),
        worked=(
            Line(f"Here is a row of {name(counts[0])}, and a row of {name(counts[1])}.", on(rows)),
            Line(f"I match them up. The row of {name(answer)} is {row}.", paired),
            solved,
        ),
    )
    return with_picture_help(question, "I matched up the rows.", f"How many are in the {row} row?", paired)
