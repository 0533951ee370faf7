"""Taking a spoken word apart into its sounds, and changing one of them."""

from edge_tutor.english.numbers import number_name
from edge_tutor.english.speech_sounds import as_in
from edge_tutor.screen.view import Board, Group
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.reading.picking import pick_one, picture_of
from edge_tutor.teaching.makers.reading.spoken_words import SOUNDS_IN, lone, with_sounds
from edge_tutor.teaching.pictures import PICTURES
from edge_tutor.teaching.question import Line, Question, Tip, hint_from, posed, showing, to_tap

_COUNTS_AT_LEVEL = {1: (2, 3), 2: (2, 3, 3, 4), 3: (2, 3, 4, 4)}
_PLACES = {1: ("first", 0), 2: ("last", 2), 3: ("middle", 1)}


def with_counters(board: Board, count: int) -> Board:
    """A counter stands for each sound."""
    return board.but(groups=(Group(name="counter", picture=PICTURES["counter"], count=count, numbered=True),))


@maker("count sounds", ("two or three sounds", "up to four sounds", "letters that mislead"))
def count_sounds(draw: Draw) -> Question:
    count = draw.dice.choice(_COUNTS_AT_LEVEL[draw.level])
    names = with_sounds(count)
    if count > 2:
        names = [name for name in names if (len(name) == count) == (draw.level < 3)]
    name = draw.dice.choice(names)
    sounds, bare = SOUNDS_IN[name], picture_of(name)
    board = bare.but(choices=to_tap(range(1, 5)))
    spoken = f"Say {name} slowly. How many sounds are in {name}?"
    total = f"{name.title()} has {number_name(count)} sounds."
    mistakes = {
        str(count + 1): Tip("Count the sounds that you hear, not the letters.", cause="counted letters")
        if len(name) > count
        else Tip("Lift a finger only when the sound changes.", cause="counted a sound twice"),
        str(count - 1): Tip(f"A sound is hiding. Stretch {name} out even more.", cause="missed a sound"),
        "1": Tip(
            f"{name.title()} is a single beat, but it has smaller sounds inside.", cause="counted beats"
        ),
    }
    solved = Line(f"{lone(*sounds)}. {name.title()}!", with_counters(bare, count))
    return posed("sounds", spoken, str(count), board, solved).but(
        nudge=hint_from("say the word very slowly"),
        hints=(
            hint_from("lift a finger for each sound"),
            Tip(f"Say {name} like a robot. Feel your mouth move for each sound."),
        ),
        mistakes=mistakes,
        shows=showing(
            "stretch",
            Line(f"{name.title()} starts with /{sounds[0]}/. That gets a counter.", with_counters(board, 1)),
            Line("Now say the rest, sound by sound."),
        ),
        scaffold=(
            Line("I will say the sounds. Lift a finger for each.", board),
            Line(f"{lone(*sounds)}."),
            Line("How many fingers did you lift?"),
        ),
        worked=(
            Line(f"I say {name} slowly, and put down a counter for each sound.", bare),
            *(Line(f"/{sound}/.", with_counters(bare, at)) for at, sound in enumerate(sounds, 1)),
            Line(total, with_counters(bare, count)),
        ),
    )


def differences(word: str, other: str) -> list[int]:
    """The places at which two words of the same length sound different."""
    return [at for at, (a, b) in enumerate(zip(SOUNDS_IN[word], SOUNDS_IN[other], strict=True)) if a != b]


@maker("swap a sound", ("the first sound", "the last sound", "the middle sound"))
def swap_a_sound(draw: Draw) -> Question:
    (place, at), names = _PLACES[draw.level], with_sounds(3)
    word, answer = draw.dice.choice([(a, b) for a in names for b in names if differences(a, b) == [at]])
    before, after = SOUNDS_IN[word], SOUNDS_IN[answer]
    old, new = before[at], after[at]
    others = [name for name in names if name not in (word, answer)]
    stray = draw.dice.choice([name for name in others if SOUNDS_IN[name][at] == new] or others)
    return pick_one(
        draw.dice,
        f"Say {word}. Change /{old}/ to {as_in(new, [answer, word, stray])}. Is it now {{}}?",
        answer,
        {
            word: Tip(f"{word.title()} still has /{old}/. We need /{new}/ there.", cause="changed nothing"),
            stray: Tip(
                f"{stray.title()} changes too much. Swap only the {place} sound.", cause="changed more"
            ),
        },
        skill="sounds",
        board=picture_of(word),
        nudge=hint_from(f"change only the {place} sound"),
        hints=(
            Tip(f"Say {word} slowly. When you get to /{old}/, say /{new}/ instead."),
            Tip(f"The {place} sound of the new word is /{new}/. The rest stays the same."),
        ),
        shows=showing(
            "stretch", Line(f"{word.title()} is {lone(*before)}."), Line(f"Now swap the {place} sound.")
        ),
        worked=(
            Line(f"{word.title()} is {lone(*before)}.", picture_of(word)),
            Line(f"I take out /{old}/, and put in /{new}/."),
            Line(f"{lone(*after)}. {answer.title()}! A new sound makes a new word.", picture_of(answer)),
        ),
        solved=f"{word.title()} turned into {answer}!",
    )
