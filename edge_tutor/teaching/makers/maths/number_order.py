"""The order of the counting numbers, forwards and backwards."""

from edge_tutor.english.numbers import number_name as name
from edge_tutor.screen.pieces import NumberLine
from edge_tutor.screen.view import Board
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.maths.boards import on
from edge_tutor.teaching.makers.maths.posing import small_question, with_picture_help, with_small_step
from edge_tutor.teaching.makers.maths.wording import opening_with, some
from edge_tutor.teaching.numbers import MOST_IN_A_GROUP, counting, group_of, numbered
from edge_tutor.teaching.question import Line, Question, Tip, hint_from, showing

_RUN = 3  # numbers said before the gap


def _next_in_the_count(draw: Draw, answer: int, step: int, ask: str) -> Question:
    """A frog hops along a count, which goes backwards if `step` is negative."""
    run = [number for number in range(answer - _RUN * step, answer, step) if number > 0]
    last, ends = run[-1], (run[0], answer)
    line = NumberLine(start=min(ends), end=max(ends), step=abs(step), mystery=answer, frog=last)
    landed = on(line.but(mystery=None, hops=(answer,)))
    way = "back" if step < 0 else "in tens" if step == 10 else "up"
    place = "just before" if step < 0 else "after"
    fact = f"{opening_with(answer)} comes {place} {name(last)}."
    fact = f"Counting in tens, {fact.lower()}" if step == 10 else fact
    hopping = line.but(frog=run[0], hops=tuple(run[1:]))
    slips = {
        last + 1: hint_from(f"keep counting {way}", "counted up in ones"),
        last - step: hint_from(f"we are counting {way}", "went the wrong way"),
        last: hint_from("the frog is there now, so hop on", "repeated the last number"),
        answer + step: hint_from("make just a single hop", "skipped a number"),
    }
    question = small_question(draw, f"{counting(run)} {ask}", answer, on(line), slips, step=abs(step))
    return question.but(
        skill="counting",
        solved=Line(fact, landed),
        nudge=hint_from("say the numbers out loud, and keep going"),
        hints=(hint_from(f"count {way} from {name(run[0])}"), hint_from("think where the frog will land")),
        shows=showing("hop", Line(f"Hop with the frog. {counting(run)}", question.board.but(piece=hopping))),
        worked=(
            Line(f"The frog hops as we count {way}.", on(line.but(frog=run[0]))),
            Line(counting([*run, answer]), on(hopping.but(mystery=None, hops=(*run[1:], answer)))),
            Line(fact),
        ),
    )


@maker("what comes next", ("up to 10", "up to 20", "up to 100", "into the next ten"))
def what_comes_next(draw: Draw) -> Question:
    answer = draw.number((3, 10), (11, 20), (22, 99), (3, 10))
    if draw.level == 4:
        answer *= 10
    elif draw.level == 3 and answer % 10 < 2:  # a new ten is the next level's work
        answer += 5
    question, last = _next_in_the_count(draw, answer, 1, "What comes next?"), answer - 1
    if answer <= MOST_IN_A_GROUP:
        groups = (*numbered([group_of(draw.thing, last)]), group_of(draw.thing, 1))
        lead = f"Here are {some(last, draw.thing)}, and one more."
        return with_picture_help(
            question, lead, "Count them all. What do you say last?", Board(groups=groups)
        )
    if answer % 10:
        ones = last % 10
        board = on(NumberLine(start=0, end=ones + 1, mystery=ones + 1, frog=ones))
        after = "The big numbers go the same way."
        return with_small_step(draw, question, f"What comes after {name(ones)}?", ones + 1, board, after)
    new_ten = Tip("After a nine, a new ten begins.", "think which ten comes next")
    back = {str(answer - 10): new_ten.aimed_at("went back to the same ten")}
    question = question.but(hints=(new_ten, *question.hints[:1]), mistakes={**question.mistakes, **back})
    tens = on(NumberLine(start=10, end=answer, step=10, mystery=answer, frog=answer - 10))
    lead = f"Let's count in tens. {counting(range(10, answer, 10))}"
    return with_picture_help(question, lead, "Which ten comes next?", tens)


@maker("the next ten", ("tens to 60", "tens to 100"))
def the_next_ten(draw: Draw) -> Question:
    tens = draw.number((3, 6), (6, 10))
    question = _next_in_the_count(draw, 10 * tens, 10, "Which ten comes next?")
    board = on(NumberLine(start=0, end=tens, mystery=tens, frog=tens - 1))
    ask, after = f"What comes after {name(tens - 1)}?", f"So we need the number with {name(tens)} tens."
    return with_small_step(draw, question, ask, tens, board, after)


@maker(
    "blast off",
    ("back from 7", "back from 10", "back from 20"),
    rules="The frog is off to space! I count backwards, and you say the next number to launch its rocket.",
)
def blast_off(draw: Draw) -> Question:
    answer = draw.number((1, 4), (2, 7), (8, 17))
    question = _next_in_the_count(draw, answer, -1, "Count back! What comes next?")
    lift_off = f"{counting(range(answer, 0, -1))} Blast off!"
    solved = Line(lift_off if answer <= 10 else "The engines are rumbling!", question.solved.board)
    rockets = Board(groups=(group_of("rocket", answer + 1).but(crossed=1),))
    lead = f"Here are {some(answer + 1, 'rocket')}. The last rocket flies away."
    return with_picture_help(question.but(solved=solved), lead, "How many are left?", rockets)
