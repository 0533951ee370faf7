"""A child asks about the screen, a spelling, a word problem, or a word in their own English."""

import pytest

from edge_tutor.dialogue.explaining import about_the_work, asks_about, meaning, why
from tests.logic.test_explaining import ADDING, ask, lesson, reply

GIVING = ask(
    "Rosa has 4 packs, with 5 stickers in each. Rosa gives 6 stickers to Lily. How many are left?", 14
)
SHARING = ask(
    "Rosa has 4 packs, with 5 stickers in each. Rosa gives them all to 2 friends to share equally. "
    "How many stickers does each friend get?",
    10,
)
CLOCK, CHAIN = {"make": "read the clock"}, {"make": "word chain"}
PAGE = {"read": "She captures several clams, a quarter of her weight. Her pup bobs like a cork."}


@pytest.mark.parametrize(
    ("item", "said", "holds"),
    [
        (CHAIN, "which one is the tick", "green button"),
        (CHAIN, "why are s and h on the same tile", "share a tile"),
        (CHAIN, "how do I move it", "Tap a box"),
        (ADDING, "where did the frog go", "only comes with the number line"),
        (ADDING, "which one is the tick", "no tick"),
        (ADDING, "what am I supposed to do", "count on"),
        (CLOCK, "why are they called hands", "they point"),
        ({"read": "shell"}, "why is there two of them", "Twin letters"),
        ({"read": "The queen crept off."}, "crept why isn't it creeped", "changes to crept"),
        ({"read": "The queen crept off."}, "why isn't it creeped", "in its own way"),
        (SHARING, "so does Rosa get any", "none are kept"),
        (ask("What is 20 divided by 2?", 10), "is it like half", "Yes!"),
        (GIVING, "why does she give away six if a pack only has five", "opened up"),
        (GIVING, "who is Lily", "made up"),
    ],
)
def test_a_question_about_the_work_gets_a_true_answer(item, said, holds):
    assert holds in reply(lesson(item), about_the_work, said)


@pytest.mark.parametrize("item", [ADDING, GIVING, CHAIN, PAGE])
@pytest.mark.parametrize(
    "said",
    ["why is the sky blue", "what do dragons eat", "do we have pizza for lunch", "how do planes fly",
     "why do dogs run", "can I go and get my dog", "where do stickers come from", "do we go home now"],
)  # fmt: skip
def test_a_question_about_the_world_is_left(item, said):
    assert about_the_work(lesson(item).context, said) is None


@pytest.mark.parametrize("explain", [about_the_work, why])
def test_only_the_step_that_was_asked_about_is_explained(explain):
    told = reply(lesson(GIVING), explain, "but last time gives was plus how come now it's minus")
    assert "either way" in told and told.endswith("So next we take away.") and "packs" not in told


@pytest.mark.parametrize(
    ("said", "holds"),
    [
        ("and cork what is", ["A cork is"]),
        ("sorry what is clam i don't know in english", ["A clam is"]),
        ("cork i don't know this word and who is bob", ["A cork is", "To bob is"]),
        ("captures is same like catch", ["Yes,", "To capture is"]),
        ("quarter is like the money the coin", ["another meaning", "equal parts"]),
        ("several is seven?", ["different words", "a few"]),
        ("does several mean lots", ["Let's see", "a few"]),
        ("is cork like a bottle", ["Let's see"]),
    ],
)
def test_a_word_is_found_in_a_learners_english(said, holds):
    run = lesson(PAGE)
    assert asks_about(run.context, said)
    told = reply(run, meaning, said)
    assert all(part in told for part in holds), told


@pytest.mark.parametrize(
    "said",
    ["her pup bobs like a cork", "cork is same in my language", "I never get sweets", "she is like me"],
)
def test_a_remark_is_not_taken_for_a_question_about_a_word(said):
    assert not asks_about(lesson(PAGE).context, said)
