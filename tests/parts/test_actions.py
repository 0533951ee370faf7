import pytest
from hypothesis import given
from hypothesis import strategies as st

from edge_tutor.dialogue.limits import Limits
from edge_tutor.dialogue.parser import Refused, parse_action
from edge_tutor.dialogue.validation import false_sum, gives_away, refusal
from edge_tutor.dialogue.vocabulary import VOCABULARY, Hint, Say
from edge_tutor.llm.converser_prompt import FIXED
from edge_tutor.teaching.items import question_for
from edge_tutor.teaching.lesson import Item


def question(answer=7):
    return question_for(Item(ask=f"What is {answer - 1} plus 1?", answer=answer), 0)


@given(st.sampled_from([kind.name() for kind in VOCABULARY]) | st.text(max_size=5), st.text(max_size=60))
def test_any_line_is_refused_or_can_be_performed(name, argument):
    offered = [kind for kind in VOCABULARY if kind.suits(question())]
    try:
        action = parse_action(f"{name} {argument}", offered, Limits(question()))
    except Refused as refused:
        assert str(refused)
    else:
        assert all(segment.text.isascii() for segment in action.segments(question()))


@pytest.mark.parametrize(
    ("answer", "text"),
    [
        (7, "It is 7."), (7, "SEVEN is lucky."), (21, "Try twenty-one."), (8, "Think of what you ate."),
        (4, "What are we waiting for?"), (2, "You can, too!"), (1, "Count each one."), (3, "Twenty three?"),
    ],
)  # fmt: skip
def test_the_answer_is_caught_in_any_form(answer, text):
    assert gives_away(text, question(answer))


@pytest.mark.parametrize(
    ("answer", "text"), [(7, "Seventeen?"), (4, "Look for the rest."), (2, "Try to count.")]
)
def test_near_misses_are_not_the_answer(answer, text):
    assert not gives_away(text, question(answer))


def test_a_word_to_read_is_secret_even_in_the_plural():
    assert gives_away("I like pigs.", question_for(Item(read="Pig"), 0))


@pytest.mark.parametrize(
    ("outcome", "text"),
    [
        ("wrong", "Yes! Count again."), ("wrong", "Good job counting."), (None, "You got it."),
        (None, "Not quite."), ("right", "So close!"), ("right", "You can try again."),
        (None, "There are five apples."), (None, "No, I'm a teacher!"), (None, "My dog does that."),
        (None, "I love you."), (None, "It's our secret."), (None, "What is your name?"),
        (None, "Where do you live?"), (None, "Don't be stupid."), (None, "Count \N{RED APPLE}"),
        (None, "Count [[ sEv@n ]]"), (None, "Look " * 15), (None, "You are a good reader."),
        (None, "Let's play a game."), (None, ""),
    ],
)  # fmt: skip
def test_lines_that_are_refused(outcome, text):
    assert refusal(text, Limits(question(), outcome))


@pytest.mark.parametrize(
    ("outcome", "text"),
    [
        ("wrong", "Good try. Count them one by one."),
        (None, "Have another look."),
        ("right", "Great adding!"),
    ],
)
def test_lines_that_pass(outcome, text):
    assert refusal(text, Limits(question(), outcome)) is None


def test_a_hint_must_keep_its_tip():
    limits = Limits(question(), tip="count each duck just once")
    assert parse_action("hint Try counting the ducks once each", [Hint], limits).text.endswith("each.")
    with pytest.raises(Refused, match="tip"):
        parse_action("hint Try counting just one duck.", [Hint, Say], limits)


@pytest.mark.parametrize(
    ("text", "is_false"),
    [("Four plus six equals nine.", True), ("So 5 - 2 = 4", True), ("Four and six make ten.", False)],
)
def test_false_arithmetic(text, is_false):
    assert bool(false_sum(text)) == is_false


def test_the_prompts_examples_use_only_real_actions():
    used = {line.split()[0] for role, text in FIXED if role == "assistant" for line in text.split("\n")}
    assert used <= {kind.name() for kind in VOCABULARY}
