"""The large parts of a spoken word: its beats, and the little words inside it."""

from edge_tutor.english.numbers import number_name
from edge_tutor.english.text import plural
from edge_tutor.screen.pieces import Drum
from edge_tutor.screen.view import Board
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.reading.picking import NOTHING, pick_one, picture_of, side_by_side
from edge_tutor.teaching.makers.reading.spoken_words import LONG_NAMES
from edge_tutor.teaching.pictures import PICTURES
from edge_tutor.teaching.question import Line, Question, Tip, hint_from, posed, showing

_SHORT_NAMES = ("cat", "dog", "fish", "sun", "duck", "bus", "cake", "moon", "sheep", "frog", "hat", "pig")
_BEATS = {name: [name] for name in _SHORT_NAMES} | {name: each.said for name, each in LONG_NAMES.items()}
_BEATS_AT_LEVEL = {1: (1, 2), 2: (1, 2, 3, 3), 3: (1, 2, 3, 3, 4)}


def _halves(table: str) -> list[list[str]]:
    return [word.split("-") for word in table.split()]


_PICTURED_WHOLE = _halves(
    "cup-cake rain-bow snow-man pop-corn tea-pot skate-board butter-fly pine-apple water-melon straw-berry"
)
_PICTURED_HALVES = _halves(
    "cup-cake star-fish foot-ball dog-house door-bell sun-flower tooth-brush hand-bag pan-cake cow-boy "
    "bird-house basket-ball wheel-chair horse-shoe fire-fly cat-fish"
)


def _drum(name: str, beats: int) -> Board:
    return Board(piece=Drum(beats=beats, picture=PICTURES[name]))


def _drummed(name: str) -> list[Line]:
    return [Line(f"{beat.title()}.", _drum(name, at)) for at, beat in enumerate(_BEATS[name], 1)]


@maker("beats", ("one or two beats", "up to three beats", "up to four beats"))
def beats(draw: Draw) -> Question:
    count = draw.dice.choice(_BEATS_AT_LEVEL[draw.level])
    name = draw.dice.choice([name for name, said in _BEATS.items() if len(said) == count])
    other = draw.dice.choice([each for each in ("rabbit", "cupcake", "popcorn") if each != name])
    board = Board(piece=Drum(picture=PICTURES[name], is_task=True))
    spoken = f"Say {name}. Tap the drum for each beat in {name}."
    total = f"{name.title()} has {number_name(count)} {plural('beat', count)}."
    too_few = Tip(f"There are more beats hiding in {name}. Say it very slowly.", cause="missed a beat")
    too_many = Tip(f"Say {name} again. Tap only when your chin drops.", cause="tapped too many beats")
    return posed("sounds", spoken, str(count), board, Line(total, _drum(name, count)), by_touch=True).but(
        nudge=hint_from("say the word slowly and clap along"),
        hints=(
            Tip(f"Put your hand under your chin. Say {name}. Your chin drops for each beat."),
            Tip(f"Say {name} like a slow robot. Tap as you say each part."),
        ),
        mistakes={str(n): too_few if n < count else too_many for n in range(1, 7) if n != count},
        shows=showing(
            "clap",
            Line(f"Watch me drum {other}.", _drum(other, 0)),
            *_drummed(other),
            Line("Now you drum your word.", board),
        ),
        scaffold=(
            Line("I will say it slowly. Clap along with me.", board),
            Line(" ".join(f"{beat.title()}." for beat in _BEATS[name])),
            Line("Now tap the drum, just as you clapped."),
        ),
        worked=(
            Line(f"I say {name} slowly, and tap for each part that I hear.", _drum(name, 0)),
            *_drummed(name),
            Line(total, _drum(name, count)),
        ),
    )


@maker("compound words", ("join two words", "take the last word away", "take the first word away"))
def compound_words(draw: Draw) -> Question:
    return _joining(draw) if draw.level == 1 else _taking_away(draw)


def _joining(draw: Draw) -> Question:
    (first, last), *others = draw.dice.sample(_PICTURED_WHOLE, 3)
    whole = first + last
    return pick_one(
        draw.dice,
        f"Put {first} and {last} together. Do they make {{}}?",
        whole,
        {a + b: Tip(f"{(a + b).title()} is made of {a} and {b}.", cause="guessed") for a, b in others},
        skill="sounds",
        nudge=hint_from("say both little words out loud"),
        hints=(
            Tip(f"Say {first}. Say {last}. Now say them with no gap."),
            Tip(f"The big word begins with {first}."),
        ),
        shows=showing(
            "blend",
            Line(f"Hold up a hand for {first}. Hold up your other hand for {last}."),
            Line("Clap them together, and say it fast!"),
        ),
        worked=(
            Line("Two little words can join to make a big word.", NOTHING),
            Line(f"I say them slowly. {first.title()}. {last.title()}."),
            Line(f"Then I say them fast. {whole.title()}!", picture_of(whole)),
        ),
        solved=f"{first.title()} and {last} make {whole}.",
    )


def _taking_away(draw: Draw) -> Question:
    first, last = draw.dice.choice(_PICTURED_HALVES)
    whole = first + last
    left, gone, place = (first, last, "start") if draw.level == 2 else (last, first, "end")
    stray = draw.dice.choice([name for name in _SHORT_NAMES if name not in whole])
    gap = f"{first}, hmm" if gone == first else f"hmm, {last}"
    return pick_one(
        draw.dice,
        f"Say {whole}. Now take away {gone}. What is left: {{}}?",
        left,
        {
            stray: Tip(f"{whole.title()}. There is no {stray} in that word.", cause="guessed"),
            gone: Tip(f"{gone.title()} is the part that goes away.", cause="kept the wrong part"),
        },
        skill="sounds",
        nudge=hint_from("say the big word slowly"),
        hints=(
            Tip(f"Listen to the {place} of {whole}."),
            Tip(f"Say {whole}, but whisper {gone}. Which part was loud?"),
        ),
        shows=showing("clap", Line(f"Clap the parts of {whole}. I will hum the part we need: {gap}.")),
        worked=(
            Line(f"{whole.title()} is made of two words: {first}, and {last}.", side_by_side(first, last)),
            Line(f"I take away {gone}.", side_by_side(first, last, crossed=gone)),
            Line(f"{left.title()} is left.", side_by_side(first, last, crossed=gone)),
        ),
        solved=f"{whole.title()} without {gone} is {left}.",
    )
