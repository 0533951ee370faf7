"""Code checks a child's working, and builds on it without telling the answer."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from edge_tutor.dialogue import steps
from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.validation import gives_away
from edge_tutor.english.claims import claims_in, reasoning_in
from edge_tutor.log.events import Graded, HelpGiven, QuestionOpened
from edge_tutor.teaching import strategies
from edge_tutor.teaching.diagnosing import diagnose
from edge_tutor.teaching.diagnosis import FalseStep, ReasonedAnswer
from edge_tutor.teaching.lesson import Lesson
from edge_tutor.teaching.sums import Sum
from edge_tutor.teaching.ways import lead_from


def asked(goal):
    lesson = Lesson(title="Test", items=[{"ask": f"What is {goal.in_digits}?", "answer": str(goal.result)}])
    return LessonContext(lesson, [QuestionOpened(item=0, text="")], 0)


def lines_of(move):
    middle = [move.brief.fallback.text] if move.brief else []
    return [*(each.text for each in move.opening), *middle, *(each.text for each in move.closing)]


def reply(goal, said):
    context = asked(goal)
    return " ".join(lines_of(steps.reply(context, diagnose(reasoning_in(said), context.question), said)))


@pytest.mark.parametrize(
    ("goal", "said", "expected"),
    [
        (Sum(7, "+", 5), "seven and three is ten", "used three of the five. How many are still to add?"),
        (Sum(7, "+", 8), "double seven is fourteen", "one more than that"),
        (Sum(7, "+", 8), "eight and eight is sixteen", "one less than that"),
        (Sum(36, "+", 27), "thirty and twenty is fifty", "Now the ones. What is six plus seven?"),
        (Sum(36, "+", 27), "30 and 20 is 50 and 6 and 7 is 13", "What is fifty plus thirteen?"),
        (Sum(36, "+", 27), "36 plus 20 is 56", "What is fifty six plus seven?"),
        (Sum(36, "+", 19), "36 plus 20 is 56", "one too many"),
        (Sum(9, "+", 7), "seven is one and six", "What is nine plus one?"),
        (Sum(14, "-", 6), "fourteen take away four is ten", "How many are still to take away?"),
        (Sum(14, "-", 8), "eight and two is ten", "How many more from ten up to fourteen?"),
        (Sum(52, "-", 17), "fifty take away ten is forty", "What is fifty two take away ten?"),
        (Sum(7, "x", 3), "five threes are fifteen", "What do two groups of three make?"),
        (Sum(3, "x", 8), "eight and eight is sixteen", "What is sixteen plus eight?"),
        (Sum(20, "/", 4), "two fours are eight", "How many of the twenty are still left?"),
        (Sum(7, "+", 5), "seven and two is ten and three more is thirteen", "What is seven plus two?"),
        (Sum(7, "+", 5), "seven take away five is two", "put them together"),
        (Sum(7, "+", 6), "eight nine eleven", "What comes after nine?"),
        (Sum(7, "+", 6), "eight nine ten", "going"),
        (Sum(8, "+", 5), "eight and two is ten and I have three left", "You made a ten!"),
        (Sum(8, "+", 5), "eight and two is ten so ten", "You made a ten!"),
        (Sum(8, "+", 5), "eight and two is eleven no wait ten", "You made a ten!"),
        (Sum(3, "+", 2), "one two three one two", "Tell me"),
        (Sum(8, "+", 5), "nine ten eleven twelve thirteen so that's five", "Is five your answer?"),
        (Sum(8, "+", 5), "eight plus five is more than twelve", "Yes, it is."),
        (Sum(8, "+", 5), "six and seven", "Let's try that."),
        (Sum(8, "+", 5), "six and six", "Let's try that."),
        (Sum(12, "+", 4), "two plus four is six", "Now put the ten back. What is ten plus six?"),
        (Sum(38, "-", 25), "three tens take away two tens is one ten", "That's the tens done."),
        (Sum(55, "-", 38), "fifteen take away eight is seven", "What is forty take away thirty?"),
        (Sum(55, "-", 38), "15 take away 8 is 7 and 5 take away 3 is 2", "remember the trade"),
        (Sum(82, "-", 23), "the eight turns into seven and the two turns into twelve", "Tell me"),
        (Sum(52, "-", 17), "two take away seven is five", "trade a ten"),
        (Sum(52, "-", 17), "seven take away two is five", "trade a ten"),
        (Sum(14, "-", 6), "fourteen take away four is ten and two more is twelve", "Ours is a take away"),
        (Sum(12, "-", 7), "twelve take away two is ten", "ten! What is 12 take away 7?"),
        (Sum(12, "-", 9), "ten eleven twelve", "How many jumps"),
        (Sum(7, "+", 6), "is it more than twenty", "No, it is not more than twenty."),
        (Sum(7, "+", 6), "what's seven plus three", "What is seven plus three?"),
    ],
)
def test_the_reply_goes_on_from_the_childs_own_step(goal, said, expected):
    assert expected in reply(goal, said)


@pytest.mark.parametrize(
    ("goal", "said", "value", "strategy"),
    [
        (Sum(7, "+", 5), "seven and three is ten and two more is twelve", 12, "make_ten"),
        (Sum(7, "+", 8), "fifteen because double seven is fourteen", 15, "doubles"),
        (Sum(9, "-", 6), "three because three and six is nine", 3, "related_fact"),
        (Sum(7, "+", 3), "eight, nine, ten", 10, "count_on"),
        (Sum(7, "+", 3), "seven, eight, nine", 9, None),
        (Sum(7, "+", 5), "five plus seven is eleven", 11, None),
        (Sum(7, "+", 5), "seven and five, twelve", 12, None),
        (Sum(7, "+", 5), "seven plus five is going to be twelve", 12, None),
        (Sum(7, "+", 5), "seven and five is twelve no thirteen", 13, None),
        (Sum(95, "+", 5), "ninety five plus five is a hundred", 100, None),
        (Sum(7, "+", 5), "I got twelve by doing seven and three is ten", 12, "make_ten"),
        (Sum(7, "+", 5), "seven and three is ten so it's eleven", 11, "make_ten"),
    ],
)
def test_working_that_ends_in_an_answer_is_an_answer(goal, said, value, strategy):
    assert diagnose(reasoning_in(said), asked(goal).question) == ReasonedAnswer(value, strategy)


def sums(most):
    each = st.builds(Sum, st.integers(1, most), st.sampled_from("+-x/"), st.integers(1, most))
    return each.filter(lambda fact: fact.result >= 0 and (fact.sign != "/" or not fact.left % fact.right))


@st.composite
def goals_and_steps(draw):
    goal = draw(sums(12) | sums(60))
    step = draw(sums(12) | sums(60))
    near = Sum(goal.left, step.sign, step.right)
    is_whole = near.result >= 0 and (near.sign != "/" or not near.left % near.right)
    return goal, near if is_whole and draw(st.booleans()) else step


@settings(derandomize=True, max_examples=500, deadline=None)
@given(goals_and_steps(), st.integers(0, 1))
def test_no_reply_to_a_step_tells_the_answer_marks_it_or_uses_a_rung(pair, slip):
    goal, step = pair
    context, said = asked(goal), f"{step.in_digits} is {step.result + slip}"
    diagnosis = diagnose(reasoning_in(said), context.question)
    if isinstance(diagnosis, ReasonedAnswer):
        return
    assert isinstance(diagnosis, FalseStep) == bool(slip)
    move = steps.reply(context, diagnosis, said)
    told = [line for line in lines_of(move) if line != context.question.spoken]
    assert not any(gives_away(line, context.question) for line in told)
    assert all(claim.is_true for line in told for claim in claims_in(line))
    assert not any(
        isinstance(fact, Graded) or (isinstance(fact, HelpGiven) and fact.rung) for fact in move.facts
    )


@settings(derandomize=True, max_examples=500)
@given(goals_and_steps())
def test_a_lead_asks_for_a_whole_number_and_ends_at_the_goal_unless_more_follows(pair):
    goal, step = pair
    if lead := lead_from(step, goal, ()):
        assert lead.sum.result >= 0
        assert lead.after or lead.sum.result == goal.result


@settings(derandomize=True, max_examples=300)
@given(sums(12) | sums(60), st.sampled_from(sorted(strategies.NAMED_BACK)))
def test_a_strategy_is_shown_only_with_true_sums(goal, strategy):
    if shown := strategies.first_that_suits([strategy], goal):
        assert all(claim.is_true for sentence in shown[1].split(". ") for claim in claims_in(sentence))


def test_the_next_strategy_is_offered_only_to_a_child_who_has_settled_on_one():
    question = asked(Sum(8, "+", 5)).question
    assert strategies.next_to_offer(["count_on"], question) is None
    assert strategies.next_to_offer(["count_on", "count_on"], question)[0] == "make_ten"
    assert strategies.next_to_offer(["fingers", "fingers"], question)[0] == "count_on"
    assert strategies.next_to_offer(["known_fact", "known_fact"], question) is None
