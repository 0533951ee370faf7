"""Reading and setting a clock, from the hour down to five minutes."""

from edge_tutor.english.numbers import number_name
from edge_tutor.english.quantities import time_name
from edge_tutor.english.text import capitalised
from edge_tutor.screen.pieces import Clock
from edge_tutor.screen.view import Board, Choice
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.maths.boards import on, settled
from edge_tutor.teaching.makers.maths.posing import with_showing, with_step
from edge_tutor.teaching.makers.maths.wrong_answers import mixed_choices
from edge_tutor.teaching.numbers import counting
from edge_tutor.teaching.question import Line, Question, Tip, hint_from, posed, to_tap

_LEVELS = ("o'clock", "half past", "five minutes, to half past", "any five minutes")
_MINUTES = ((0,), (30, 30, 30, 0), (5, 10, 15, 20, 25), (35, 40, 45, 50, 55, 15, 25))
_WHICH_HAND = Tip(
    "The short hand shows the hour. The long hand shows the minutes.", "the short hand shows the hour"
)
_PLANS = (
    "Bear has a picnic", "Penguin goes skating", "Rabbit digs up carrots", "Fox plays the drums",
    "Owl opens a book", "Duck goes swimming", "Pig has a mud bath", "Monkey bakes a cake",
)  # fmt: skip


def _digital(hour: int, minutes: int) -> str:
    return f"{(hour - 1) % 12 + 1}:{minutes:02}"


def _said(clock: Clock) -> str:
    return (
        f"half past {number_name(clock.hour)}"
        if clock.minutes == 30
        else time_name(clock.hour, clock.minutes)
    )


def _long_hand_at(clock: Clock) -> int:
    return clock.minutes // 5 or 12


def _numerals_near(draw: Draw, numeral: int) -> tuple[Choice, ...]:
    """Neighbours on the clock's face, which has no 0 and no 13."""
    first = numeral - draw.dice.randrange(4)
    return to_tap((near - 1) % 12 + 1 for near in range(first, first + 4))


def _drawn(draw: Draw) -> Clock:
    return Clock(hour=draw.dice.randint(1, 12), minutes=draw.dice.choice(_MINUTES[draw.level - 1]))


def _mistakes(clock: Clock) -> dict[str, Tip]:
    hour, minutes = clock.hour, clock.minutes
    passed = hint_from(
        "use the number the short hand has passed" if minutes else "check the short hand again"
    )
    slips = [
        (_digital(hour + 1, minutes), passed.aimed_at("gave the next hour")),
        (_digital(_long_hand_at(clock), hour % 12 * 5), _WHICH_HAND.aimed_at("mixed up the hands")),
    ]
    if minutes % 30:
        fives = hint_from("count in fives for the long hand")
        slips.append((_digital(hour, minutes // 5), fives.aimed_at("read the numeral as minutes")))
        slips += [
            (_digital(hour, (minutes + off) % 60), fives.aimed_at("five minutes off")) for off in (5, -5)
        ]
    else:
        up_or_down = hint_from("check if the long hand points up or down", "mixed up o'clock and half past")
        slips.append((_digital(hour, 30 - minutes), up_or_down))
    slips.append(
        (_digital(hour - 1, minutes), hint_from("check the short hand again", "gave the hour before"))
    )
    return {time: hint for time, hint in slips if time != _digital(hour, minutes)}


def _long_hand_line(clock: Clock) -> Line:
    board = on(clock.but(lit="minute"))
    if clock.minutes == 0:
        return Line("The long hand points straight up. That means o'clock.", board)
    if clock.minutes == 30:
        return Line(
            "The long hand points straight down. It has gone halfway around, so it is half past.", board
        )
    fives = counting(range(5, clock.minutes + 1, 5))
    return Line(f"Count in fives to the long hand. {fives}", on(clock.but(lit="minute", fives=clock.minutes)))


def _about(clock: Clock, text: str, board: Board) -> Question:
    answer = _digital(clock.hour, clock.minutes)
    where = "has gone past" if clock.minutes else "points to"
    short_hand = Line(f"The short hand shows the hour. It {where} {clock.hour}.", on(clock.but(lit="hour")))
    also = f", or {time_name(clock.hour, 30)}" if clock.minutes == 30 else ""
    solved = settled(f"The clock shows {_said(clock)}{also}.", on(clock), answer)
    long_hand = (
        "count in fives for the long hand" if clock.minutes % 30 else "check where the long hand points"
    )
    return posed("time", text, answer, board, solved).but(
        nudge=hint_from("start with the short hand"),
        hints=(_WHICH_HAND, hint_from(long_hand)),
        mistakes=_mistakes(clock),
        worked=(short_hand, _long_hand_line(clock), solved),
    )


@maker("read the clock", _LEVELS)
def read_the_clock(draw: Draw) -> Question:
    clock = _drawn(draw)
    question = _about(clock, "What time does the clock show?", on(clock))
    choices = mixed_choices(question.answer, question.mistakes, str(draw.dice.random()))
    question = question.but(board=question.board.but(choices=choices))
    lit = on(clock.but(lit="hour"))
    if clock.minutes % 30:
        begun = on(clock.but(lit="minute", fives=min(10, clock.minutes - 5)))
        count = Line("Now start at the top, and count in fives to the long hand.", begun)
        return with_step(
            with_showing(question, "hands", question.worked[0], count),
            "Let's do just the long hand.",
            "Count in fives. How many minutes does it show?",
            clock.minutes,
            begun,
            "Now say the hour first, and then those minutes.",
        )
    ask = (
        "Which number has the short hand just passed?"
        if clock.minutes
        else "Where does the short hand point?"
    )
    hour = Line(
        "Now the short hand. Find the number it " + ("has just passed." if clock.minutes else "points to."),
        lit,
    )
    question = with_showing(question, "hands", _long_hand_line(clock), hour)
    after = "That is the hour. Now see if the long hand points up or down."
    return with_step(
        question,
        "Let's do one hand at a time.",
        ask,
        clock.hour,
        lit,
        after,
        _numerals_near(draw, clock.hour),
    )


def _setting(draw: Draw, clock: Clock, text: str) -> Question:
    step = 30 if draw.level < 3 else 5
    start = Clock(hour=12 if clock.hour != 12 else 9, is_task=True, step=step)
    board = on(start, _digital(clock.hour, clock.minutes))
    question = _about(clock, text, board).but(by_touch=True)
    if clock.minutes % 30:
        rule = f"Count in fives with the long hand, until you reach {clock.minutes}."
    else:
        rule = (
            "For half past, the long hand points down."
            if clock.minutes
            else "For o'clock, the long hand points up."
        )
    lines = (
        Line(rule, board.but(piece=start.but(lit="minute"))),
        Line(
            f"The hour is {clock.hour}. That is a job for the short hand.",
            board.but(piece=start.but(lit="hour")),
        ),
    )
    return with_step(
        with_showing(question, "hands", *lines),
        rule,
        "Which number should the long hand point to?",
        _long_hand_at(clock),
        board.but(piece=start.but(is_task=False, lit="minute", fives=55 if clock.minutes % 30 else 0)),
        f"Put the long hand there. The short hand goes {'past' if clock.minutes else 'on'} {clock.hour}.",
        _numerals_near(draw, _long_hand_at(clock)),
    )


@maker("set the clock", _LEVELS)
def set_the_clock(draw: Draw) -> Question:
    clock = _drawn(draw)
    return _setting(draw, clock, f"Move the hands to show {_said(clock)}.")


@maker(
    "animal alarm clock",
    _LEVELS,
    rules="Shh! The animals are napping. Set each alarm clock, so that nobody misses the fun.",
)
def animal_alarm_clock(draw: Draw) -> Question:
    clock, plan = _drawn(draw), draw.dice.choice(_PLANS)
    question = _setting(draw, clock, f"{plan} at {_said(clock)}. Set the clock!")
    woken = f"Ring, ring! {capitalised(_said(clock))}. Wake up, {plan.split()[0]}!"
    return question.but(solved=question.solved._replace(text=woken))
