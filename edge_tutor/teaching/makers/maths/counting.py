"""Finding how many: by counting, at a glance, by counting on and in tens."""

from edge_tutor.english.numbers import number_name as name
from edge_tutor.english.text import capitalised, plural
from edge_tutor.screen.pieces import Blocks, Hideout, Pile, TenFrame
from edge_tutor.screen.view import Board
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.maths.boards import on
from edge_tutor.teaching.makers.maths.posing import small_question, with_small_step
from edge_tutor.teaching.makers.maths.wording import opening_with, some
from edge_tutor.teaching.makers.maths.wrong_answers import close_choices
from edge_tutor.teaching.numbers import counting, counting_question, counting_to, group_of, numbered
from edge_tutor.teaching.pictures import PICTURES
from edge_tutor.teaching.question import Line, Question, Tip, as_words, hint_from, showing
from edge_tutor.teaching.sums import Sum

_HOW_MANY = ("How many {} can you see?", "Count the {}. How many are there?", "Here come the {}! How many?")


@maker("count things", ("up to 5", "up to 10", "up to 20"))
def count_things(draw: Draw) -> Question:
    count, thing = draw.number((2, 5), (5, 10), (11, 20)), draw.thing
    question = counting_question(draw.dice.choice(_HOW_MANY).format(plural(thing)), thing, count)
    board = question.board.but(choices=close_choices(draw, count), framed=count > 10)
    first = 10 if count > 10 else min(5, (count + 1) // 2)
    start, rest = numbered([group_of(thing, first)])[0], group_of(thing, count - first)
    begun = board.but(groups=(start, rest))
    done = board.but(groups=numbered(board.groups), choices=())
    labelled = done.but(words=as_words(str(count), "right"))
    in_tens = (range(low, min(low + 10, count + 1)) for low in range(1, count + 1, 10))
    question = question.but(
        board=board,
        solved=question.solved._replace(board=labelled),
        shows=showing(
            "group",
            Line(f"I'll start. {counting_to(first)}", begun.but(pointed="group:0")),
            Line("Now you keep counting.", begun.but(pointed="group:1")),
        ),
        worked=(
            Line(f"I touch each {thing}, and say a number for it.", board.but(choices=())),
            *(Line(counting(run), done) for run in in_tens),
            Line(f"The last number tells how many. {capitalised(some(count, thing))}!", labelled),
        ),
    )
    few = Board(groups=(group_of(thing, first),), framed=board.framed)
    after = f"Here are the rest. Keep counting after {name(first)}."
    return with_small_step(draw, question, "How many are here?", first, few, after)


@maker("quick look", ("up to 3 things", "up to 5, in a frame", "five and some more"))
def quick_look(draw: Draw) -> Question:
    count = draw.number((1, 3), (2, 5), (6, 10))
    first = 5 if count > 5 else (count + 1) // 2
    rest = count - first
    if draw.level == 1:
        thing, board = draw.thing, Board(groups=(group_of(draw.thing, count),))
        parted = Board(groups=tuple(group_of(thing, part) for part in (first, rest) if part))
        checked = Board(groups=numbered(board.groups))
    else:
        thing, frame = "dot", TenFrame(cells=5 if draw.level == 2 else 10, filled=count)
        board, parted = on(frame), on(frame.but(filled=first, added=rest))
        checked = on(frame.but(numbered="all"))
    parts = f"I see {name(first)}, and {name(rest)} more." if rest else f"This {thing} is all alone."
    total = Line(f"{capitalised(some(count, thing))}.", checked.but(words=as_words(str(count), "right")))
    check = hint_from(f"touch each {thing} and count, to check")
    slips = dict.fromkeys((count - 1, count + 1), check.aimed_at("a hasty look"))
    question = small_question(draw, f"Take a quick look. How many {plural(thing)}?", count, board, slips)
    question = question.but(
        skill="counting",
        solved=total,
        nudge=hint_from("look at the whole picture"),
        hints=(hint_from(f"hold up a finger for each {thing}"), check),
        shows=showing("split", Line(parts, parted.but(choices=question.board.choices))),
        worked=(
            Line(f"{parts} That is {name(count)}.", parted),
            Line(f"I can count to check. {counting_to(count)}", checked),
            total,
        ),
    )
    part = on(board.piece.but(filled=first)) if board.piece else Board(groups=parted.groups[:1])
    return with_small_step(draw, question, "How many are here?", first, part, f"Now {name(rest)} more.")


@maker("keep counting", ("count on, within 10", "count on, within 20"))
def keep_counting(draw: Draw) -> Question:
    hidden, seen = draw.number((3, 7), (8, 16)), draw.number((2, 3), (2, 4))
    total, thing = hidden + seen, draw.thing
    cloth = Hideout(picture=PICTURES[thing], seen=seen)
    board = on(cloth, str(hidden))
    text = (
        f"{capitalised(some(hidden, thing))} are under the cloth. Count on. How many {plural(thing)} in all?"
    )
    lifted = Board(words=as_words(str(total), "right"), piece=cloth.but(found=hidden))
    start = Tip(f"Say {name(hidden)} for the cloth, then keep counting.", f"count on from {name(hidden)}")
    pat = f"I pat the cloth and say {name(hidden)}."
    slips = {
        seen: start.aimed_at("counted only those in sight"),
        hidden: hint_from("count the ones you can see as well", "gave the starting number"),
        total - 1: hint_from(f"begin with the number after {name(hidden)}", "counted the start"),
        total + 1: hint_from(f"count each {thing} just once", "counted twice"),
    }
    question = small_question(draw, text, total, board, slips, trap=seen)
    question = question.but(
        skill="counting",
        solved=Line(f"{opening_with(hidden)} and {name(seen)} more make {name(total)}.", lifted),
        sums=(Sum(hidden, "+", seen),),
        nudge=hint_from(f"remember the {plural(thing)} under the cloth"),
        hints=(start, hint_from(f"say the next number for each {thing}")),
        shows=showing(
            "build",
            Line(pat, question.board.but(pointed="piece")),
            Line(f"I touch the first {thing} and say {name(hidden + 1)}. You keep going."),
        ),
        worked=(
            Line(f"I don't need to start again. {pat}", board.but(pointed="piece")),
            Line(f"Then I count the ones I can see. {counting_to(total, after=hidden)}"),
            Line(f"Let's peek. {capitalised(some(total, thing))} in all!", lifted),
        ),
    )
    ask, after = f"Which number comes after {name(hidden)}?", f"Say that for the first {thing}, and go on."
    return with_small_step(draw, question, ask, hidden + 1, board.but(piece=cloth.but(seen=1)), after)


@maker("sticks of ten", ("tens to 50", "tens to 100"))
def sticks_of_ten(draw: Draw) -> Question:
    tens = draw.number((2, 5), (5, 10))
    total, blocks = 10 * tens, Blocks(piles=(Pile(tens=tens),))
    text = "Each stick has ten blocks. Count in tens. How many blocks?"
    counted, begun = on(blocks.but(counted=tens)), min(3, tens - 1)
    solved = Line(
        f"{opening_with(tens)} tens make {name(total)}.", counted.but(words=as_words(str(total), "right"))
    )
    touch = hint_from("touch each stick as you count in tens")
    slips = {
        tens + 10: hint_from("each stick adds a whole ten", "mixed up teen and ty"),
        tens: Tip("That is how many sticks. Now count the blocks, in tens.", None, "counted sticks"),
        **dict.fromkeys((total - 10, total + 10), touch.aimed_at("a ten off")),
    }
    question = small_question(draw, text, total, on(blocks), slips, trap=tens, step=10)
    question = question.but(
        skill="counting",
        solved=solved,
        sums=(Sum(tens, "x", 10),),
        nudge=hint_from("remember that each stick is a ten"),
        hints=(touch, hint_from("flash all ten fingers for each stick")),
        shows=showing(
            "skip",
            Line(
                f"I'll start. {counting(range(10, 10 * begun + 1, 10))} You keep going.",
                question.board.but(piece=blocks.but(counted=begun)),
            ),
        ),
        worked=(
            Line("I can count a whole stick at a time.", on(blocks.but(lit="tens"))),
            Line(counting(range(10, total + 1, 10)), counted),
            solved,
        ),
    )
    fewer = on(Blocks(piles=(Pile(tens=tens - 1),), counted=tens - 2))
    after = "Here is the last stick. Say the next ten."
    return with_small_step(draw, question, "How many blocks are here?", total - 10, fewer, after)
