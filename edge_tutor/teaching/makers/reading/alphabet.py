"""The names and shapes of the letters."""

from string import ascii_lowercase
from typing import NamedTuple

from edge_tutor.screen.view import Board, Choice
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.reading.picking import rows, share_a_group, shuffled
from edge_tutor.teaching.pictures import PICTURES
from edge_tutor.teaching.question import Line, Question, Tip, as_words, hint_from, posed, showing


class Letter(NamedTuple):
    keyword: str
    capital: str  # its shape
    small: str


# No help says "a", "as", "I" or "is", each of which would be taken for the name of a letter.
_TABLE = """
a | apple | two leaning lines, with one line across | one little ball, with one short line beside it
b | ball | one tall line and two round bumps | one tall line first, then one round tummy
c | cat | one big curve, like an open mouth | one little curve, like an open mouth
d | duck | one tall line and one big round tummy | one little ball first, then one tall line
e | egg | one tall line and three arms | one little line across, then one curl around
f | fish | one tall line and two arms | one tall hook, with one line across
g | goat | one big curve, with one little shelf | one little ball, with one curly tail below
h | house | two tall lines, with one bridge between | one tall line and one hump
i | insect | one line, standing up straight | one short line, with one dot on top
j | juice | one big hook at the bottom | one hook below, with one dot on top
k | kite | one tall line, one big arm and one kicking leg | one tall line, one little arm and one little leg
l | lion | one tall line and one flat foot | just one tall line
m | moon | two pointy mountains | two little humps
n | nest | two tall lines, with one slide between | one short line and one hump
o | octopus | one big round ring | one little round ring
p | pig | one tall line, with one bump at the top | one line hanging down, then one bump
q | queen | one big ring, with one little tail | one little ball, then one line hanging down
r | rabbit | one tall line, one bump and one kicking leg | one short line and one little branch
s | sun | one big wiggly snake | one little wiggly snake
t | tiger | one tall line, with one flat roof | one line down, crossed near the top
u | umbrella | one big, deep cup | one little cup
v | van | two big lines that meet at the bottom | two little lines that meet at the bottom
w | worm | one big zigzag: down, up, down, up | one little zigzag: down, up, down, up
x | fox | two big lines that cross | two little lines that cross
y | yoyo | two arms up, on one straight leg | two arms up, and one long tail
z | zebra | one big zigzag: across, down, across | one little zigzag: across, down, across
"""
_LETTERS = {letter: Letter(*rest) for letter, *rest in rows(_TABLE)}
_LOOK_ALIKE = (
    "b d p q", "m w", "n u h", "m n", "i l j", "f t", "e f", "c e o", "c g",
    "o q", "v w y", "v u", "s z", "p r", "g q", "a o",
)  # fmt: skip


def _written(letter: str, is_capital: bool) -> str:
    return letter.upper() if is_capital else letter


def _shape(letter: str, is_capital: bool) -> str:
    return _LETTERS[letter].capital if is_capital else _LETTERS[letter].small


def _keyword(letter: str) -> str:
    return f"It {'ends' if letter == 'x' else 'starts'} the word {_LETTERS[letter].keyword}."


def _rivals(draw: Draw, letter: str) -> list[str]:
    """The lesson's other letters come first. Look-alikes are kept apart until letters are matched."""
    others = [other for other in shuffled(draw.dice, ascii_lowercase) if other != letter]
    others.sort(key=lambda other: other not in draw.focus)
    rivals = [other for other in others if not share_a_group(letter, other, _LOOK_ALIKE)][:2]
    # Capital I and small l are too alike in most type for anyone to tell apart.
    alike = [
        other
        for other in others
        if share_a_group(letter, other, _LOOK_ALIKE) and {letter, other} != {"i", "l"}
    ]
    return [rivals[0], alike[0]] if draw.level > 2 and alike else rivals


def _finding(draw: Draw, letter: str, is_capital: bool) -> Question:
    name, shape, rivals = f"letter {letter.upper()}", _shape(letter, is_capital), _rivals(draw, letter)
    shown = shuffled(draw.dice, [letter, *rivals])
    board = Board(choices=tuple(Choice(value=each, label=_written(each, is_capital)) for each in shown))
    keyword = PICTURES[_LETTERS[letter].keyword]
    alone = Board(words=as_words(_written(letter, is_capital)))
    both = Board(words=as_words(f"{letter.upper()} {letter}", "right"), picture=keyword)
    spoken = f"Tap the {'capital' if is_capital else 'small'} {name}."
    return posed("letters", spoken, letter, board, Line(_keyword(letter), both), by_touch=True).but(
        nudge=hint_from("look at the shape of each letter"),
        hints=(Tip(f"Look for {shape}."), Tip(f"Draw it in the air: {shape}.")),
        mistakes={
            other: Tip(
                f"You picked letter {other.upper()}. Look for {shape}.",
                cause="mixed up letters that look alike"
                if share_a_group(letter, other, _LOOK_ALIKE)
                else "another letter",
            )
            for other in rivals
        },
        shows=showing("trace", Line(f"Draw it in the air with me: {shape}.", board)),
        scaffold=(
            Line(f"Here is {name}.", board.but(words=alone.words)),
            Line("Tap the one that looks the same."),
        ),
        worked=(
            Line(f"This is {name}.", alone),
            Line(f"It has {shape}."),
            Line(f"Here are the capital and the small {name}. {_keyword(letter)}", both),
        ),
    )


def _given_its_partner(draw: Draw, letter: str, is_capital: bool, spoken: str) -> Question:
    """One form of the letter is shown, and the choices are in the other, so no shape can just be copied."""
    question = _finding(draw, letter, not is_capital)
    board = question.board.but(words=as_words(_written(letter, is_capital)))
    clue = Line(_keyword(letter), board.but(picture=PICTURES[_LETTERS[letter].keyword]))
    gone = next(iter(question.mistakes))
    kept = board.but(choices=tuple(choice for choice in board.choices if choice.value != gone))
    partner = f"Its partner has {_shape(letter, not is_capital)}."
    return question.asked_as(spoken).but(
        by_touch=False,
        secrets=frozenset(letter),
        board=board,
        hints=(Tip(_keyword(letter)), Tip(partner)),
        shows=showing("trace", Line(f"Trace it with your finger: {_shape(letter, is_capital)}.", board)),
        scaffold=(clue, Line(f"We can take away letter {gone.upper()}.", kept), Line(spoken)),
        worked=(
            Line(
                f"This is letter {letter.upper()}. It has {_shape(letter, is_capital)}.",
                board.but(choices=()),
            ),
            Line(partner, Board(words=as_words(f"{letter.upper()} {letter}"))),
            Line(f"They are both letter {letter.upper()}. {_keyword(letter)}", question.solved.board),
        ),
    )


@maker(
    "letter names",
    ("find the capital", "find the small letter", "match capital and small", "name the letter"),
    focuses=tuple(ascii_lowercase),
)
def letter_names(draw: Draw) -> Question:
    letter = draw.dice.choice(draw.focus or tuple(ascii_lowercase))
    if draw.level <= 2:
        return _finding(draw, letter, is_capital=draw.level == 1)
    if draw.level == 3:
        return _given_its_partner(
            draw, letter, True, "Look at this capital. Which small letter goes with it?"
        )
    is_capital = letter == "l" or draw.dice.random() < 0.5
    question = _given_its_partner(draw, letter, is_capital, "What is the name of this letter?")
    place = ascii_lowercase.index(letter)
    sung = ", ".join(f"letter {each.upper()}" for each in ascii_lowercase[max(place - 2, 0) : place])
    song = Tip(f"In the alphabet song, it comes after {sung}." if sung else "It starts the alphabet song.")
    mistakes = {
        other: hint._replace(line=f"Letter {other.upper()} has another shape. {song.line}")
        for other, hint in question.mistakes.items()
    }
    return question.but(hints=(song, question.hints[0]), mistakes=mistakes)
