"""A child asks what a word means, how, why, or whether they may."""

import random

import pytest

from edge_tutor.dialogue import explaining, moves
from edge_tutor.dialogue.defining import READ_IT_FIRST, WE_ARE_FINDING_OUT
from edge_tutor.dialogue.explaining import how, may_use, meaning, which_operation, why
from edge_tutor.dialogue.validation import gives_away
from edge_tutor.english.text import words
from edge_tutor.log.events import WordExplained
from edge_tutor.reports.dry_run import DryRun
from edge_tutor.teaching.grading import Attempt
from edge_tutor.teaching.lesson import Lesson
from edge_tutor.teaching.makers.catalogue import catalogue
from edge_tutor.teaching.pictures import PICTURES


def ask(text, answer, **more):
    return {"ask": text, "answer": str(answer), **more}


ADDING, TAKING = ask("What is 8 plus 5?", 13), ask("What is 9 take away 4?", 5)
TIMES, TRADING = ask("What is 6 times 4?", 24), ask("What is 42 take away 17?", 25)
MARBLES = ask("Sam has 9 marbles. He loses 4. How many are left?", 5)
STORY = (
    {"say": "The moth hid on the bark of the tree. Pip crept up.", "scene": "woods, tree"},
    {"say": "An otter saw it, and the dog barked.", "scene": "woods, dog"},
    ask("Who saw it?", "otter", choices=["otter", "badger"]),
)


def lesson(*items, **more):
    return DryRun(Lesson(title="Monday", items=items, **more).in_full())


def reply(run, explain, said):
    """Without the question that ends it."""
    if not (move := explain(run.context, said)):
        return None
    performed = run.perform(move)[: -len(move.closing)]
    return " ".join(segment.text for segment, _ in performed if segment.text)


def answer(run, value):
    run.perform(moves.answer(run.context, Attempt(value)))


def test_a_meaning_shows_its_picture_then_puts_the_question_back_and_costs_nothing():
    run = lesson(ADDING)
    board, progress = run.board, run.context.progress
    move = meaning(run.context, "what's an otter")
    performed = run.perform(move)
    assert move.facts == [WordExplained(word="otter")] and move.brief is None
    assert performed[0][1].picture == PICTURES["otter"]
    assert (performed[-1][0].text, run.board, run.context.progress) == (ADDING["ask"], board, progress)


@pytest.mark.parametrize(
    ("items", "said", "begins"),
    [
        ([ADDING], "um what does plus even mean", "Plus means put together."),
        ([ADDING], "I don't know what altogether is", "Altogether means"),
        ([ADDING], "altogether, what's that", "Altogether means"),
        ([ADDING], "what do you mean by total", "The total is"),
        ([ADDING], "qué significa plus", "Plus means"),
        ([ADDING], "what's that little cross", "The plus sign"),
        ([ADDING], "what does that sign mean", "The plus sign"),
        ([ADDING], "what are the two lines for", "The equals sign"),
        ([ADDING], "what does that mean", "Plus means"),
        ([ADDING], "what's a ray", "An array is"),
        ([ADDING], "what's eight", "Eight is this many."),
        ([ADDING], "what's a pair a meter", "I think you mean perimeter."),
        ([TIMES], "what's times", "Times means equal groups of."),
        ([TIMES], "what's time", "Times means"),
        ([TIMES], "what's that little cross", "The times sign"),
        ([TAKING], "what's taking away", "To take away is"),
        ([MARBLES], "what does left mean", "Left means still there"),
        ([MARBLES], "marbles?", "A marble is"),
        ([{"make": "count coins"}], "what's a quarter", "A quarter is a coin"),
        ([{"make": "count coins"}], "what are sense", "I think you mean cents."),
        ([ask("What is a quarter of 8?", 2)], "what's a quarter", "A quarter is one of four"),
        ([{"make": "round to ten"}], "what does round mean", "To round is"),
        ([{"make": "marching band"}], "what does times mean", "Times means how often"),
        ([{"make": "rhyme"}], "what's a bowel", "I think you mean vowel."),
        (STORY, "what's bark", "Bark is the rough outside"),
        (STORY, "what's barked", "To bark is"),
        (STORY, "what does crept mean", "Crept comes from the word creep."),
        (STORY, "who's pip", "Pip is somebody's name."),
    ],
)
def test_it_finds_the_word_and_its_sense(items, said, begins):
    assert reply(lesson(*items), meaning, said).startswith(begins)


@pytest.mark.parametrize(
    "said", ["", "what's a quokka", "what's a sea lion", "what does zibble mean in this story"]
)
def test_a_word_that_is_not_written_down_is_not_guessed_at(said):
    assert reply(lesson(*STORY), meaning, said) is None


def test_a_lessons_own_meaning_comes_first():
    run = lesson(*STORY, words={"moths": "night butterflies"})
    assert reply(run, meaning, "what's a moth") == "Moths means night butterflies."


def test_asked_again_it_says_it_another_way():
    run = lesson(ADDING)
    first, second = (reply(run, meaning, "what's plus") for _ in range(2))
    assert set(first.split(". ")).isdisjoint(second.split(". "))
    run = lesson(*STORY)
    reply(run, meaning, "what's a moth")
    assert reply(run, meaning, "what's a moth").endswith("The moth hid on the bark of the tree.")


def test_a_word_that_is_being_tested_is_kept_back():
    run = lesson(ask("What does famished mean?", "hungry"))
    assert reply(run, meaning, "what's famished").startswith(WE_ARE_FINDING_OUT)
    assert not any(isinstance(event, WordExplained) for event in run.events)
    told = reply(lesson(ask("How many sides does a triangle have?", 3)), meaning, "what's a triangle")
    assert told.startswith(WE_ARE_FINDING_OUT) and "straight sides" in told and "three" not in told


def test_every_choice_is_treated_alike():
    assert all(
        reply(lesson(*STORY), meaning, f"what's {each}").startswith("That is") for each in ("otter", "badger")
    )
    run = lesson({"make": "riddles"})
    choices = [choice.value for choice in run.board.choices]
    assert len({reply(run, meaning, f"what's a {each}") for each in choices}) == 1


def test_a_word_to_read_is_never_said_for_the_child():
    assert reply(lesson({"read": "cake"}), meaning, "what does that mean") == READ_IT_FIRST
    assert reply(lesson({"read": "otter"}), meaning, "what's an ottor") == READ_IT_FIRST
    page = lesson({"read": "Seals have blubber under the skin."})
    assert reply(page, meaning, "what's blubber") == "Blubber is a thick layer of fat."


@pytest.mark.parametrize(
    ("said", "is_of_a_word"),
    [
        ("what's an otter", True), ("what are whiskers", True), ("what's the moon", True),
        ("why is the sky blue", False), ("what's the biggest animal", False), ("what do moths eat", False),
        ("what's your name", False), ("what's the answer", False), ("what's next", False),
        ("what's the time", False), ("what's six times four", False), ("what's a black hole", False),
    ],
)  # fmt: skip
def test_a_curious_question_is_told_from_one_about_a_word(said, is_of_a_word):
    assert explaining.asks_about(lesson(*STORY).context, said) == is_of_a_word


@pytest.mark.parametrize(
    ("item", "explain", "said", "holds"),
    [
        (ADDING, how, "how do I do it", "Start with 8 in your head"),
        (ADDING, how, "how do you make ten", "from the 5 to fill a ten"),
        (ADDING, how, "do I start with the big number", "Yes, start with 8."),
        (ADDING, how, "should I count back", "Not this time."),
        (ADDING, how, "does the order matter", "you can swap"),
        (ADDING, how, "do I add them", "It is plus."),
        (TAKING, how, "can I swap them round", "the order matters"),
        (TRADING, how, "do I need to borrow", "Yes."),
        (ask("What is 47 take away 12?", 35), how, "do I need to borrow", "no need"),
        (ask("What is 27 plus 15?", 42), how, "do I carry", "Yes."),
        (ask("What is 27 plus 12?", 39), how, "do I carry", "no need"),
        ({"make": "missing addend"}, how, "do I start with the big number", "Try starting at the part"),
        ({"read": "said"}, how, "do I sound it out", "learn by heart"),
        ({"read": "cake"}, how, "do I say the e", "stays quiet"),
        (ask("What is 3 plus 4?", 7), may_use, "can I use my fingers", "Put 3 on a hand"),
        (TRADING, may_use, "can I use my fingers", "big numbers for fingers"),
        (MARBLES, may_use, "can I draw it", "Draw what happens"),
        (ADDING, may_use, "can I use a calculator", "leave that for now"),
        (TAKING, which_operation, "is it plus or minus", "It is minus"),
        (ADDING, why, "why do we carry the one", "Ten ones make a new ten."),
        (TIMES, why, "why is times zero always zero", "every group is empty"),
        ({"read": "cake"}, why, "why is the e silent", "stays quiet"),
    ],
)
def test_an_answer_about_method_is_true_of_this_question(item, explain, said, holds):
    assert holds in reply(lesson(item), explain, said)


@pytest.mark.parametrize(
    ("explain", "said"),
    [(how, "how do birds fly"), (why, "why is the sky blue"), (may_use, "can I have a biscuit")],
)
def test_a_question_about_something_else_is_left(explain, said):
    assert reply(lesson(ADDING), explain, said) is None


def test_once_every_way_to_start_has_been_said_the_ladder_takes_over():
    run = lesson(ADDING)
    first, second, third = (reply(run, how, "how do I do it") for _ in range(3))
    assert first != second and second and third is None


def test_a_bare_why_is_about_what_has_just_happened():
    run = lesson(ADDING, TRADING)
    answer(run, "3")
    assert "must be more than 8" in reply(run, why, "why")
    answer(run, "13")
    assert "thirteen" in reply(run, why, "but why").lower()
    assert run.board == run.context.question.board


def test_the_last_working_is_not_retold_if_it_holds_the_open_answer():
    run = lesson(ADDING, ask("What is 4 plus 4?", 8))
    answer(run, "13")
    assert not gives_away(reply(run, why, "why"), run.context.question)


ASKED = (
    (how, "how do I do it"), (how, "do I start with the big number"), (why, "why"),
    (may_use, "can I use my fingers"), (which_operation, "is it plus or minus"),
    (meaning, "what does that mean"),
)  # fmt: skip


@pytest.mark.parametrize("name", catalogue())
def test_no_reply_gives_the_answer_away_or_moves_the_lesson_on(name):
    run = lesson({"make": name, "level": len(catalogue()[name].levels)})
    question, progress = run.context.question, run.context.progress
    about = sorted({*words(f"{question.spoken} {question.answer}")}, key=lambda word: (-len(word), word))[:3]
    for explain, said in (*ASKED, *((meaning, f"what's {word}") for word in about)):
        if question.kind != "read" or len(words(question.answer)) == 1:
            assert not gives_away(reply(run, explain, said) or "", question), said
    assert run.context.progress == progress


def test_any_jumble_of_words_gets_a_safe_reply_or_none():
    dice, run = random.Random(0), lesson(ADDING)
    parts = "what what's does mean a the that is by and between difference sign word 13 plus otter zib + ? é"
    for _ in range(150):
        said = " ".join(dice.choices(parts.split(), k=dice.randint(0, 7)))
        assert explaining.asks_about(run.context, said) in (True, False)
        for explain in (meaning, how, why, which_operation, may_use):
            move = explain(run.context, said)
            assert not (move and any(gives_away(each.text, run.context.question) for each in move.opening))
