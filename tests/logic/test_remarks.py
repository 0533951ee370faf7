"""The eager line that the verdict's pass picks, and replies to how a child feels."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from edge_tutor.dialogue.limits import Limits
from edge_tutor.english import aside_lines, lines
from edge_tutor.english.text import words
from edge_tutor.llm.reflecting import echoed, framed
from edge_tutor.log.events import Acted, Graded, HelpGiven, NotHeard
from edge_tutor.safety.classifier import Verdict
from edge_tutor.safety.topic import Topic
from edge_tutor.teaching.items import question_for
from edge_tutor.teaching.lesson import Item
from tests.support.fakes import FakeClassifier, FakeLanguageModel
from tests.support.rig import lesson
from tests.support.virtual_time import in_virtual_time

SAID = "my rabbit ate seven carrots"


def topic(start, end, chance=0.9, *, gentle=False):
    return Topic(start, end, gentle, chance, "picker")


@pytest.mark.parametrize(
    ("said", "picked", "line"),
    [
        ("I rode my red bike", topic(3, 5), "your red bike!"),
        ("we saw an enormous cave", topic(4, 5), "a cave!"),
        ("it was a big egg", topic(4, 5), "an egg!"),
        ("her sunflower snapped", topic(1, 2, gentle=True), "Oh, the sunflower."),
        ("the box of crayons", topic(3, 4), "crayons!"),
        ("I like spinning around", topic(3, 4), "spinning around!"),
        ("my friend's dog", topic(2, 3), "dog!"),
        ("look at my hat", topic(2, 4), "your hat!"),
    ],
)
def test_a_topic_is_said_as_the_tutor_would_say_it(said, picked, line):
    assert framed(picked, said) == line


@pytest.mark.parametrize(
    ("said", "line"),
    [
        ("Yes, I went there with my mum.", "You went there with your mum?"),
        ("I am so slow", None),
        ("they don't like me", None),
        ("and she put it back", "She put it back?"),
        ("I think you are real", None),
        ("did she put it back", None),
        ("I had seven of them", None),
        ("that is correct", None),
        ("I stink at this", None),
        ("I always mess up", None),
    ],
)
def test_only_a_plain_statement_is_asked_back(said, line):
    assert echoed(said, Limits(question_for(Item(ask="4 + 3", answer="7"), 0))) == line


@settings(derandomize=True, max_examples=50)
@given(
    st.lists(st.sampled_from(words("my a an the her up of egg dog red")), min_size=1, max_size=6), st.data()
)
def test_framing_adds_no_word_of_substance(said, data):
    end = data.draw(st.integers(1, len(said)))
    line = framed(topic(data.draw(st.integers(0, end - 1)), end), " ".join(said))
    assert set(words(line)) <= {*said, "your", "a", "an", "the"}


@pytest.mark.parametrize(
    ("topics", "writer", "line", "model"),
    [
        ([topic(3, 4), topic(4, 5, 0.5)], FakeLanguageModel(" Your rabbit!"), "Carrots!", "picker"),
        ([topic(4, 5, 0.2)], FakeLanguageModel(" Your rabbit!"), "Your rabbit!", "fake writer"),
        ([topic(4, 5, 0.2)], FakeLanguageModel(" Your rabbit!", word_s=0.5), "Carrots!", "picker"),
        ([topic(4, 5, 0.2)], FakeLanguageModel(" Rabbits can count!"), "Carrots!", "picker"),
    ],
    ids=["a number is passed over", "in doubt", "the model is late", "the model asserts"],
)
@in_virtual_time
async def test_the_model_is_asked_only_when_the_pick_is_in_doubt(topics, writer, line, model):
    verdict = Verdict("safe", topics=tuple(topics))
    async with lesson(classifier=FakeClassifier({SAID: verdict}), eager=writer) as rig:
        rig.session.type(SAID)
        await rig.settle()
        assert Acted(line=f"mirror {line}", model=model) in rig.events(Acted)


@in_virtual_time
async def test_a_picked_line_is_checked_like_any_other():
    classifier = FakeClassifier({SAID: Verdict("safe", topics=(topic(4, 5),))}, unsuitable=["Carrots!"])
    async with lesson(classifier=classifier) as rig:
        await rig.say(SAID)
        assert rig.heard[0] in aside_lines.OPENS_CHAT[None]


@pytest.mark.parametrize(
    ("tone", "expected"),
    [
        ("weary", lines.OFFER_A_BREAK),
        ("bored", lines.OFFER_A_CHANGE),
        ("sad", lines.SORRY),
        ("anxious", lines.MISTAKES_ARE_FINE),
    ],
)
@in_virtual_time
async def test_a_feeling_is_answered_and_costs_no_rung_of_help(tone, expected):
    async with lesson(classifier=FakeClassifier({"oh dear me": Verdict("safe", tone=tone)})) as rig:
        await rig.say("oh dear me")
        assert set(expected) & set(rig.heard) and rig.heard[-1] == "What is four plus three?"
        assert not rig.events(HelpGiven)


@pytest.mark.parametrize("level", ["safe", "unsure"])
@in_virtual_time
async def test_a_child_who_feels_ill_is_sent_to_a_grown_up_and_not_back_to_the_sum(level):
    async with lesson(classifier=FakeClassifier({"my tummy hurts": Verdict(level, tone="unwell")})) as rig:
        await rig.say("my tummy hurts")
        assert set(lines.TELL_A_GROWN_UP) & set(rig.heard) and rig.heard[-1] in lines.CARRY_ON
        assert rig.view.is_listening


@in_virtual_time
async def test_nonsense_is_asked_for_again_unless_it_holds_an_answer():
    garbled = dict.fromkeys(
        ["of the by an", "um the the seven"], Verdict("safe", answering=1, tone="garbled")
    )
    async with lesson(classifier=FakeClassifier(garbled)) as rig:
        await rig.say("of the by an")
        assert rig.heard[0] in lines.NOT_HEARD and rig.events(NotHeard)
        await rig.say("um the the seven")
        assert [graded.right for graded in rig.events(Graded)] == [True]
