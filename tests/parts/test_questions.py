"""What code works out for an item that gives only a question and an answer."""

from collections import Counter

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from edge_tutor.dialogue.validation import false_sum, gives_away
from edge_tutor.dialogue.vocabulary import VOCABULARY, Ask, Point, Solve, Speech
from edge_tutor.english.numbers import numbers_in
from edge_tutor.teaching.items import question_for
from edge_tutor.teaching.lesson import Item
from edge_tutor.teaching.phonics import sounds_of
from edge_tutor.teaching.pictures import PICTURES
from edge_tutor.teaching.sums import Sum, bare_sum

numbers = st.integers(0, 12) | st.integers(0, 999)
sums = st.builds(Sum, numbers, st.sampled_from("+-x"), numbers)


def asked(fact):
    assume(fact.result >= 0)
    return question_for(Item(ask=f"What is {fact.spoken}?", answer=fact.result), 0)


def early_help(question):
    kinds = [
        kind
        for kind in VOCABULARY
        if kind.suits(question) and not issubclass(kind, (Speech, Point, Solve, Ask))
    ]
    return [
        segment.text
        for kind in kinds
        for segment in kind().segments(question)
        if segment.text != question.spoken
    ]


@given(sums)
def test_the_picture_the_choices_and_the_working_agree_with_the_sum(fact):
    question = asked(fact)
    groups = question.board.groups
    assert not groups or sum(group.count - group.crossed for group in groups) == fact.result
    assert len(groups) <= 6 and sum(group.count for group in groups) <= 40
    assert [choice.value for choice in question.board.choices].count(question.answer) == 1
    assert numbers_in(question.worked[-1].text)[-1] == fact.result
    assert not any(false_sum(line.text) for line in question.worked)
    assert int(question.twin.answer) >= 0 and question.twin.spoken != question.spoken


@pytest.mark.parametrize("sign", "+-x")
def test_no_early_help_with_a_sum_gives_it_away(sign):
    for fact in (Sum(left, sign, right) for left in range(24) for right in range(24)):
        if fact.result >= 0:
            question = question_for(Item(ask=f"What is {fact.spoken}?", answer=fact.result), 0)
            assert not [text for text in early_help(question) if gives_away(text, question)], fact


def test_no_early_help_with_a_regular_word_gives_it_away():
    for word in filter(sounds_of, [*PICTURES, "fast", "end", "last", "then"]):
        question = question_for(Item(read=word), 0)
        assert not [text for text in early_help(question) if gives_away(text, question)], word


def test_the_right_choice_has_no_favourite_place():
    facts = [Sum(left, "+", right) for left in range(2, 12) for right in range(2, 12)]
    questions = [
        question_for(Item(ask=f"{fact.left} + {fact.right}", answer=fact.result), 0) for fact in facts
    ]
    places = Counter([choice.value for choice in q.board.choices].index(q.answer) for q in questions)
    assert len(places) == 4 and max(places.values()) < 40


@given(sums)
def test_every_sum_that_is_more_than_a_count_has_a_smaller_step(fact):
    assume(min(fact.left, fact.right) > 2 and fact.result > 0 and fact.result not in (fact.left, fact.right))
    question = asked(fact)
    assert question.step and not gives_away(question.step.spoken, question)
    assert (asked_sum := bare_sum(question.step.spoken)) is None or str(
        asked_sum.result
    ) == question.step.answer


@pytest.mark.parametrize(
    ("fact", "step"),
    [
        (Sum(30, "+", 20), "What is 3 plus 2?"),
        (Sum(14, "+", 13), "What is 14 plus 10?"),
        (Sum(47, "-", 30), "What is 40 take away 30?"),
        (Sum(52, "-", 7), "What is 52 take away 2?"),
        (Sum(5, "x", 30), "What is 5 times 3?"),
        (Sum(27, "x", 16), "What is 27 times 10?"),
    ],
)
def test_the_smaller_step_is_a_part_of_the_sum(fact, step):
    assert question_for(Item(ask=f"What is {fact.in_digits}?", answer=fact.result), 0).step.spoken == step


@pytest.mark.parametrize(
    ("word", "letters"),
    [("cat", "c a t"), ("ship", "sh i p"), ("duck", "d u ck"), ("quiz", "qu i z"), ("night", "n igh t")],
)
def test_regular_words_split_into_sounds(word, letters):
    sounds = sounds_of(word)
    assert [sound.letters for sound in sounds] == letters.split()
    assert all(sound.anchor in PICTURES and sound.anchor != word for sound in sounds)


@pytest.mark.parametrize("word", ["the", "was", "said", "put", "come", "people", "pizza", "zxqv"])
def test_other_words_are_told_and_not_sounded_out(word):
    question = question_for(Item(read=word), 0)
    assert word in question.hints[0].line and not gives_away(word, question)


def test_no_sound_is_left_out_because_its_picture_is_in_the_sentence():
    question = question_for(Item(read="The tiger sat in the sun on a turtle."), 0, misread=(2,))
    assert sum("/, as in" in text and "starts" not in text for text in early_help(question)) == 3


def test_a_choice_between_numbers_offers_just_those():
    choices = question_for(Item(ask="Which is smaller, 12 or 21?", answer=12), 0).board.choices
    assert [choice.value for choice in choices] == ["12", "21"]
