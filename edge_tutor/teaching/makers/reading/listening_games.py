"""Games that are played by ear."""

import random

from edge_tutor.english.text import capitalised
from edge_tutor.screen.view import Board
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.reading.picking import pick_one, picture_of, rows, side_by_side
from edge_tutor.teaching.makers.reading.rhyming import a_rhyme, far_from, rhyme_question
from edge_tutor.teaching.makers.reading.single_sounds import FIRST, LAST, sound_question, unlike
from edge_tutor.teaching.question import Line, Question, Tip, as_words, hint_from, showing

_SPY = "I spy, with my little eye, something"
_SPELT_ONE_WAY = ("m", "s", "f", "n", "l", "r", "b", "d", "g", "h", "p", "t", "w", "j")
# The first clue fits only its own picture. The second is for help.
_CLUES = {
    name: clues
    for name, *clues in rows("""
cow | says moo | lives on a farm
duck | says quack | swims on a pond
bee | makes honey | buzzes around flowers
banana | is yellow and has a peel | is a long, soft fruit
umbrella | keeps the rain off | opens up over your head
bed | you sleep in | has a pillow
sock | goes on your foot | is soft and comes in a pair
train | runs on tracks | goes choo choo
elephant | has a long trunk | is a very big animal
key | opens a lock | is small and made of metal
moon | shines at night | is far up in the sky
book | has pages | has a story inside
spider | spins a web | has eight legs
snowman | melts in the sun | has a carrot nose
spoon | you eat soup with | lives in the kitchen
drum | you bang with sticks | goes boom, boom
""")
}


@maker(
    "i spy",
    ("by first sound", "by first letter", "by rhyme", "by a clue"),
    rules="Let's play I Spy! I will spy a picture and give you a clue. You find it.",
)
def i_spy(draw: Draw) -> Question:
    if draw.level == 3:
        return rhyme_question(draw.dice, f"{_SPY} that rhymes with WORD. Is it the {{}}?", 2)
    if draw.level == 4:
        return _by_a_clue(draw.dice)
    sound = draw.dice.choice(_SPELT_ONE_WAY)
    rivals = draw.dice.sample(unlike(sound, _SPELT_ONE_WAY), 2)
    clue = f"/{sound}/, as in WORD" if draw.level == 1 else f"letter {sound.upper()}"
    question = sound_question(
        draw.dice, f"{_SPY} starting with {clue}. Is it the {{}}?", FIRST, sound, rivals
    )
    if draw.level == 1:
        return question
    board = Board(words=as_words(f"{sound.upper()} {sound}"), choices=question.board.choices)
    bridge = Line(f"Letter {sound.upper()} stands for the sound /{sound}/.", board)
    return question.but(
        board=board,
        nudge=hint_from("think what sound that letter makes"),
        shows=showing("stretch", bridge, *question.shows["stretch"]),
        worked=(Line(bridge.text, board.but(choices=())), *question.worked),
    )


def _by_a_clue(dice: random.Random) -> Question:
    answer, *others = dice.sample(list(_CLUES), 3)
    while any(a in " ".join(_CLUES[b]) for a in (answer, *others) for b in (answer, *others)):
        answer, *others = dice.sample(list(_CLUES), 3)
    clue, more = _CLUES[answer]
    return pick_one(
        dice,
        f"{_SPY} that {clue}. Is it the {{}}?",
        answer,
        {
            name: Tip(f"The {name} {_CLUES[name][1]}. It does not fit my clue.", cause="guessed")
            for name in others
        },
        skill="words",
        nudge=hint_from("think about each picture"),
        hints=(hint_from("try the clue on each picture"), hint_from("say the clue to yourself")),
        shows=showing("reread", Line(f"Here is another clue. It {more}.")),
        worked=(
            Line(f"I try the clue on each picture. The {others[0]} does not fit.", picture_of(others[0])),
            Line(f"Something that {clue}? That is the {answer}!", picture_of(answer)),
        ),
        solved=f"I spied the {answer}. It {more}.",
    )


@maker(
    "odd one out",
    ("by rhyme", "by first sound", "by last sound"),
    rules="Let's play Odd One Out! Two pictures sound like twins. The other has sneaked in. Catch it!",
)
def odd_one_out(draw: Draw) -> Question:
    if draw.level == 1:
        first, second, family = a_rhyme(draw.dice)
        (odd,) = far_from(draw.dice, family, 1)
        ask, alike, shared = "Which does not rhyme: {}?", "rhyme", f"ends with {family.ending}"
        nudge = hint_from("listen to how the words end")
    else:
        place = FIRST if draw.level == 2 else LAST
        sound = draw.dice.choice(list(place.names))
        first, second = draw.dice.sample(place.names[sound], 2)
        odd = draw.dice.choice(place.names[draw.dice.choice(unlike(sound, list(place.names)))])
        ask, alike = f"Which has a different {place.name} sound: {{}}?", f"have the same {place.name} sound"
        shared, nudge = place.has.format(f"/{sound}/"), hint_from(f"listen for the {place.name} sound")
    twins = f"{capitalised(first)} and {second} {alike}."
    question = pick_one(
        draw.dice,
        ask,
        odd,
        {
            name: Tip(f"{name.title()} {shared}. So does another picture.", cause="picked one of the pair")
            for name in (first, second)
        },
        skill="rhyme" if draw.level == 1 else "sounds",
        nudge=nudge,
        hints=(Tip(f"Find the two that {alike}. Which is left?"), hint_from("say each picture out loud")),
        shows=showing(
            "match", Line(f"Start with {first}. Say it with each of the others, to find its twin.")
        ),
        worked=(
            Line(f"{first.title()} {shared}. {second.title()} {shared} too.", side_by_side(first, second)),
            Line(twins),
            Line(f"{odd.title()} does not match them. It is the odd one out!", picture_of(odd)),
        ),
        solved=twins,
    )
    last_try = Line(f"Which does not sound like {first}?")
    return question.but(scaffold=(*question.scaffold[:-1], last_try))
