"""Games of counting: a hiding place, hungry animals and a marching band."""

from edge_tutor.english.numbers import number_name as name
from edge_tutor.english.text import capitalised, plural
from edge_tutor.screen.pieces import Drum, Hideout, TenFrame
from edge_tutor.screen.view import Board
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.maths.boards import on
from edge_tutor.teaching.makers.maths.counting_out import basket_question
from edge_tutor.teaching.makers.maths.parts_of_numbers import missing_part
from edge_tutor.teaching.makers.maths.posing import with_picture_help
from edge_tutor.teaching.makers.maths.wording import are, some
from edge_tutor.teaching.makers.maths.wrong_answers import mistakes_from
from edge_tutor.teaching.numbers import counting_to, number_question
from edge_tutor.teaching.pictures import PICTURES
from edge_tutor.teaching.question import Line, Question, Tip, as_words, hint_from, showing
from edge_tutor.teaching.sums import Sum

_MEALS = {
    "rabbit": "carrot", "monkey": "banana", "horse": "apple", "squirrel": "nut", "dog": "bone",
    "penguin": "fish", "dinosaur": "leaf", "bear": "strawberry", "bird": "worm", "dragon": "cupcake",
    "giraffe": "leaf", "elephant": "orange", "unicorn": "cookie", "cat": "fish", "pig": "pear",
}  # fmt: skip
_THANKS = ("Munch, munch!", "Yum, yum!", "Gobble, gobble!")
_DRUMMERS = ("bear", "monkey", "robot", "elephant", "penguin", "frog")
_MOST_HIDDEN = 9


@maker(
    "hide and seek",
    ("within 5", "within 10", "within 20"),
    rules="Let's play hide and seek! Some will hide under the cloth. Work out how many, and then we'll peek.",
)
def hide_and_seek(draw: Draw) -> Question:
    whole, thing = draw.number((3, 5), (6, 10), (11, 20)), draw.thing
    hidden = draw.dice.randint(1, min(whole - 1, _MOST_HIDDEN))
    seen = whole - hidden
    cloth = Hideout(picture=PICTURES[thing], seen=seen)
    board = on(cloth, str(whole))
    text = f"{capitalised(some(whole, thing))} came to play. You can see {name(seen)}. How many are hiding?"
    question = missing_part(draw, text, whole, seen, board, on(cloth.but(found=hidden)))
    if whole <= 10:
        start = f"Hold up {name(whole)} fingers, for all the {plural(thing)}."
        method = f"Fold down a finger for each {thing} you can see. The rest are hiding."
        working = f"Hold up {name(whole)} fingers. Fold down {name(seen)}, for what we can see."
        result = f"{capitalised(some(hidden, 'finger'))} {are(hidden)} still up."
    else:
        start = f"Start with the {plural(thing)} you can see."
        method = f"Count on until you reach {name(whole)}. Put up a finger for each number."
        working = f"Count on from {name(seen)}, with your fingers. {counting_to(whole, after=seen)}"
        result = f"That took {some(hidden, 'finger')}."
    in_sight = hint_from("you see those, so think who is hiding", "gave those in sight")
    found = question.solved._replace(text=f"Found you! {question.solved.text}")
    question = question.but(
        solved=found,
        nudge=hint_from(f"remember there are {name(whole)} in all"),
        mistakes={**question.mistakes, **mistakes_from(hidden, {seen: in_sight})},
        shows=showing("split", Line(start, question.board), Line(method)),
        worked=(Line(working, board), Line(f"{result} Let's peek."), found),
    )
    dots = on(TenFrame(cells=10 if whole <= 10 else 20, filled=whole, crossed=seen))
    lead = f"Here is a dot for each {thing}. I crossed out those we can see."
    return with_picture_help(question, lead, "The rest are hiding. How many is that?", dots)


def _diner(draw: Draw) -> tuple[str, str]:
    """An animal and its food. What the child likes comes often, as either."""
    liked = [meal for meal in _MEALS.items() if draw.thing in meal]
    return draw.dice.choice(liked if liked and draw.dice.random() < 0.6 else list(_MEALS.items()))


@maker(
    "feed the animals",
    ("up to 5", "up to 10", "one more or one fewer"),
    rules="The animals are hungry! Put just the right food in each basket, and then tap the tick.",
)
def feed_the_animals(draw: Draw) -> Question:
    (animal, food), count = _diner(draw), draw.number((1, 5), (5, 10), (3, 9))
    thanks = f"{draw.dice.choice(_THANKS)} The {animal} is happy."
    text = f"The {animal} is hungry! Give it {some(count, food)}."
    question = basket_question(draw, text, count, food, animal)
    question = question.but(solved=question.solved._replace(text=thanks))
    if draw.level < 3:
        return question
    word, before, place = draw.dice.choice((("more", count - 1, "after"), ("fewer", count + 1, "before")))
    text = f"Yesterday the {animal} ate {some(before, food)}. Today it wants one {word}. Give it that many."
    board = question.board.but(words=())
    tip = Tip(f"One {word} is the number just {place} {name(before)}.")
    return question.asked_as(text).but(
        board=board,
        nudge=hint_from(f"think what one {word} means"),
        hints=(tip, hint_from(f"count out {name(before)}, then make it one {word}")),
        mistakes={wrong: tip.aimed_at(f"did not find one {word}") for wrong in question.mistakes},
        sums=(Sum(before, "+" if word == "more" else "-", 1),),
        shows={},
        scaffold=(Line(f"Put in {name(before)} first.", board), Line(f"Then make it one {word}.")),
        worked=(Line(f"One {word} than {name(before)} is {name(count)}."), *question.worked),
    )


@maker(
    "marching band",
    ("up to 5 beats", "up to 10 beats"),
    rules="You are the drummer in our marching band! Count your beats out loud, and then tap the tick.",
)
def marching_band(draw: Draw) -> Question:
    count, marcher = draw.number((2, 5), (5, 10)), draw.dice.choice(_DRUMMERS)
    drum = Drum(picture=PICTURES[marcher])
    board = on(drum.but(is_task=True), str(count))
    played = Board(words=as_words(str(count), "right"), piece=drum.but(beats=count))
    text = f"The {marcher} wants to march {name(count)} steps. Beat the drum {name(count)} times."
    stop, beats = f"stop when you say {name(count)}", counting_to(count)
    too_few = hint_from(f"keep going up to {name(count)}", "too few")
    too_many = hint_from(stop, "did not stop")
    return number_question(text, count, board).but(
        board=board,
        by_touch=True,
        skill="counting",
        solved=Line(f"Boom, boom! Off goes the {marcher}.", played),
        nudge=hint_from("count out loud as you beat the drum"),
        hints=(hint_from("beat slowly, with a number for each beat"), hint_from(stop)),
        mistakes=mistakes_from(count, {n: too_few if n < count else too_many for n in range(1, count + 4)}),
        shows=showing("clap", Line(f"Clap it with me first. {beats}", board)),
        scaffold=(Line("Beat the drum each time I count.", board), Line(f"{beats} Now tap the tick.")),
        worked=(
            Line("I say a number for each beat.", board.but(piece=drum)),
            Line(beats, played),
            Line(f"I said {name(count)}, so I stop."),
        ),
    )
