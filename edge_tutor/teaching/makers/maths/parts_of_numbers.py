"""Numbers as two parts: pairs within ten, the partners that make ten, and the teens."""

from edge_tutor.english.numbers import number_name as name
from edge_tutor.english.text import capitalised, plural
from edge_tutor.screen.pieces import Baskets, TenFrame
from edge_tutor.screen.view import Board
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.maths.boards import on
from edge_tutor.teaching.makers.maths.posing import small_question, with_picture_help, with_small_step
from edge_tutor.teaching.makers.maths.wording import are, opening_with, some
from edge_tutor.teaching.numbers import counting, counting_to, group_of, numbered
from edge_tutor.teaching.pictures import PICTURES
from edge_tutor.teaching.question import Line, Question, Tip, as_words, hint_from, showing
from edge_tutor.teaching.sums import Sum


def missing_part(draw: Draw, text: str, whole: int, part: int, board: Board, done: Board) -> Question:
    """Asks for what goes with `part` to make `whole`. `done` is the picture with both parts."""
    answer = whole - part
    written = as_words(f"{part} + {answer} = {whole}", "right")
    count_up = f"count up from {name(part)} to {name(whole)}"
    slips = {
        answer - 1: hint_from("count slowly, right to the end", "stopped short"),
        answer + 1: hint_from("count only the missing part", "counted the start"),
        part: hint_from("we know that part, so find the other", "gave the known part"),
        whole: hint_from("that is the whole, and we need a part", "gave the whole"),
        whole + part: hint_from("a part is smaller than the whole", "added what it saw"),
    }
    return small_question(draw, text, answer, board, slips, trap=whole).but(
        skill="missing number",
        sums=(Sum(whole, "-", part),),
        solved=Line(f"{opening_with(part)} and {name(answer)} make {name(whole)}.", done.but(words=written)),
        hints=(hint_from(count_up), hint_from("use your fingers to find the other part")),
    )


@maker("number pairs", ("within 5", "within 10"))
def number_pairs(draw: Draw) -> Question:
    whole, thing = draw.number((3, 5), (6, 10)), draw.thing
    part = draw.dice.randint(1, whole - 1)
    baskets = Baskets(picture=PICTURES[thing], loose=whole - part, inside=(part,))
    board = on(baskets, f"{whole} = {part} + ?")
    text = (
        f"{capitalised(some(whole, thing))}. {opening_with(part)} {are(part)} in the basket. "
        f"{opening_with(whole)} is {name(part)} and how many more?"
    )
    question = missing_part(draw, text, whole, part, board, board)
    before = question.board.but(piece=baskets.but(loose=whole, inside=(0,)))
    start = f"We start with {some(whole, thing)}."
    question = question.but(
        nudge=hint_from(f"look at the {plural(thing)} outside the basket"),
        shows=showing(
            "split",
            Line(start, before),
            Line("Some go in the basket. The rest are the other part.", question.board),
        ),
        worked=(
            Line(start, before.but(choices=())),
            Line(f"I put {name(part)} in the basket. That is one part.", board),
            Line(f"I count the other part. {counting_to(whole - part)}"),
            question.solved,
        ),
    )
    rest = Board(groups=(group_of(thing, whole - part),))
    return with_picture_help(question, "Here is the part that stayed out.", "How many is that?", rest)


@maker("make ten", ("a few spaces in a ten frame", "any spaces in a ten frame", "with no picture"))
def make_ten(draw: Draw) -> Question:
    part = draw.number((5, 9), (1, 7), (1, 9))
    frame, written = TenFrame(filled=part), as_words(f"{part} + ? = 10")
    framed = Board(words=written, piece=frame)
    board = framed if draw.level < 3 else Board(words=written)
    text = f"We have {name(part)}. How many more make ten?"
    full = on(frame.but(added=10 - part, numbered="added"))
    question = missing_part(draw, text, 10, part, board, full)
    spaces = hint_from("count the empty spaces")
    fingers = Tip(f"Use both hands. Hold up {some(part, 'finger')}, and see how many stay down.")
    shown = framed.but(choices=question.board.choices, pointed="piece")
    question = question.but(
        nudge=hint_from("look at the empty spaces" if board.piece else "picture a ten frame"),
        hints=(spaces if board.piece else question.hints[1], fingers),
        shows=showing("build", Line("A full frame holds ten. Each empty space needs a dot.", shown)),
        worked=(
            Line(f"A full frame holds ten. This frame has {name(part)}.", framed),
            Line(f"I fill the empty spaces. {counting(range(1, 11 - part))}", full.but(words=written)),
            question.solved,
        ),
    )
    return with_picture_help(question, "Touch each empty space.", "How many spaces are empty?", framed)


def _ten_and_some(draw: Draw, ones: int, *, is_pictured: bool) -> Question:
    teen, written = 10 + ones, as_words(f"10 + {ones} = ?")
    ten, rest = group_of(draw.thing, 10), group_of(draw.thing, ones)
    framed = Board(words=written, groups=(ten, rest), framed=True)
    text = f"Ten {plural(draw.thing)}, and {name(ones)} more. How many in all?"
    board = framed if is_pictured else Board(words=written)
    counted = framed.but(groups=numbered([ten, rest]))
    solved = Line(
        f"Ten and {name(ones)} make {name(teen)}.",
        counted.but(words=as_words(f"10 + {ones} = {teen}", "right")),
    )
    count_on = hint_from("start at ten, and count on")
    slips = {
        teen - 1: hint_from("begin with the number after ten", "counted the start"),
        teen + 1: hint_from("count each extra just once", "counted twice"),
        10 * ones: hint_from("there is just a single ten", "mixed up teen and ty"),
        ones: count_on.aimed_at("left out the ten"),
    }
    question = small_question(draw, text, teen, board, slips, trap=ones)
    shown = framed.but(choices=question.board.choices)
    question = question.but(
        skill="tens and ones",
        solved=solved,
        sums=(Sum(10, "+", ones),),
        nudge=hint_from("think of the ten first"),
        hints=(count_on, hint_from("keep ten in your head, and use fingers")),
        shows=showing(
            "group",
            Line("The full frame is ten. We don't need to count it.", shown.but(pointed="group:0")),
            Line("Say ten, and count on.", shown.but(pointed="group:1")),
        ),
        worked=(
            Line("A full frame is ten, so I say ten.", framed.but(pointed="group:0")),
            Line(f"Then I count on. {counting(range(11, teen + 1))}", counted.but(pointed="group:1")),
            solved,
        ),
    )
    eleven = Board(groups=(ten, rest.but(count=1)), framed=True)
    return with_small_step(draw, question, "What is ten and one more?", 11, eleven, "Now keep counting on.")


def _ones_in_a_teen(draw: Draw, ones: int, *, is_pictured: bool) -> Question:
    teen, frames = 10 + ones, TenFrame(cells=20, filled=10, added=ones)
    framed = on(frames, f"{teen} = 10 + ?")
    board = framed if is_pictured else framed.but(piece=None)
    counted = framed.but(piece=frames.but(numbered="added"))
    question = missing_part(draw, f"{opening_with(teen)} is ten and how many more?", teen, 10, board, counted)
    shown = framed.but(choices=question.board.choices)
    question = question.but(
        skill="tens and ones",
        nudge=Tip("Put the ten aside. Think what is left.", "put the ten aside, and see what is left"),
        shows=showing("split", Line("Ten dots fill a frame. The extra dots go in the next frame.", shown)),
        worked=(
            Line(f"Here are {name(teen)} dots. Ten of them fill a frame.", framed),
            Line(f"I count the extra dots. {counting_to(ones)}", counted),
            question.solved,
        ),
    )
    extra = framed.but(piece=TenFrame(added=ones))
    return with_picture_help(question, "I took the full ten away.", "How many extra dots are there?", extra)


@maker("teen numbers", ("ten and some more", "how many more than ten", "either, with no picture"))
def teen_numbers(draw: Draw) -> Question:
    asks = (_ten_and_some, _ones_in_a_teen)
    ask = asks[draw.level - 1] if draw.level < 3 else draw.dice.choice(asks)
    return ask(draw, draw.dice.randint(1, 9), is_pictured=draw.level < 3)
