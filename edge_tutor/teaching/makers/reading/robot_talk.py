"""A game of blending by ear. The robot says a word in bits, and the child joins them."""

from collections.abc import Sequence

from edge_tutor.english.speech_sounds import as_in
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.reading.picking import pick_one, picture_of, shuffled
from edge_tutor.teaching.makers.reading.rhyming import FAMILY_OF
from edge_tutor.teaching.makers.reading.spoken_words import LONG_NAMES, SOUNDS_IN, lone, with_sounds
from edge_tutor.teaching.question import Line, Question, Tip, hint_from, showing

_BITS_AT_LEVEL: dict[int, dict[str, Sequence[str]]] = {
    1: {name: each.said for name, each in LONG_NAMES.items() if len(each.said) == 2},
    2: {n: (lone(SOUNDS_IN[n][0]), FAMILY_OF[n].ending) for n in with_sounds(3) if n in FAMILY_OF},
    3: {name: [*map(lone, SOUNDS_IN[name])] for name in with_sounds(2, 3)},
    4: {name: [*map(lone, SOUNDS_IN[name])] for name in with_sounds(4)},
}
_THANKS = ("Beep boop! The robot does a dance.", "Ding, ding! Its lights flash.", "Whirr! The robot spins.")


def _why_not(name: str, bits: Sequence[str], wanted: Sequence[str]) -> Tip:
    said = f"{name.title()} would be: {', '.join(bits)}."
    if bits[0] == wanted[0]:
        return Tip(f"{said} It starts right, but listen to the rest.", cause="used only the first sound")
    if bits[-1] == wanted[-1]:
        return Tip(f"{said} It ends right, but listen to the start.", cause="used only the last sound")
    return Tip(f"{said} The robot said something else.", cause="guessed")


@maker(
    "robot talk",
    ("two halves of a word", "the first sound and the rest", "two or three sounds", "four sounds"),
    rules="Beep boop! This robot can only talk in little bits. Join the bits to find its word.",
)
def robot_talk(draw: Draw) -> Question:
    table = _BITS_AT_LEVEL[draw.level]
    answer, *others = shuffled(draw.dice, table)
    bits = table[answer]
    # One wrong picture shares a bit, so that the whole word must be heard.
    near = max(others, key=lambda name: table[name][0] == bits[0] or table[name][-1] == bits[-1])
    far = next(name for name in others if name != near and not set(table[name]) & set(bits))
    said = ", ".join(bits)
    start = bits[0] if draw.level == 1 else as_in(SOUNDS_IN[answer][0], [answer, near, far])
    is_hidden = answer not in start.split()
    return pick_one(
        draw.dice,
        f"Is it {{}}? The robot says: {said}.",
        answer,
        {name: _why_not(name, table[name], bits) for name in (far, near)},
        skill="sounds",
        board=picture_of("robot"),
        nudge=hint_from("copy the robot out loud"),
        hints=(
            Tip(f"It starts with {start if is_hidden else bits[0]}."),
            hint_from("say the bits faster and faster"),
        ),
        shows=showing("blend", Line(f"Say it with me: {said}."), Line("Now say it faster, with no gaps.")),
        worked=(
            Line(f"I say the bits, just like the robot: {said}.", picture_of("robot")),
            Line("Then I push them together, with no gaps."),
            Line(f"{answer.title()}! The robot said {answer}.", picture_of(answer)),
        ),
        solved=draw.dice.choice(_THANKS),
    )
