"""What the tutor does with what it heard, or could not."""

import numpy as np
import pytest

from edge_tutor.english import lines
from edge_tutor.log.events import Graded, HelpGiven, NotHeard, QuestionOpened
from edge_tutor.safety.classifier import Verdict
from tests.support.fakes import FakeClassifier, quiet, recording, voiced
from tests.support.rig import SUMS, lesson
from tests.support.virtual_time import in_virtual_time

MUMBLE = recording("blub of", confidence=0.1)
TEEN = [{"ask": "What is 8 plus 5?", "answer": 13}]
TOO_CLOSE = recording("13", **{"13": 0.5, "30": 0.4})
READING = [{"read": "The pig sat on the mat."}, {"read": "cat"}]


def wanting():
    intents = ("too_easy", "too_hard", "change_topic", "help", "stop")
    return FakeClassifier({intent: Verdict("safe", intent=intent) for intent in intents})


def choices(rig):
    return [choice.value for choice in rig.view.board.choices]


@in_virtual_time
async def test_between_close_candidates_the_tutor_asks_and_then_offers_only_taps():
    async with lesson(TEEN) as rig:
        await rig.say(TOO_CLOSE)
        assert rig.heard[0].endswith("thirteen, or thirty?") and choices(rig) == ["13", "30"]
        await rig.say(TOO_CLOSE)
        assert rig.heard[0] in lines.TAP_WHICH and not rig.events(Graded)
        await rig.tap("choice", "30")
        assert rig.events(Graded) == [Graded(answer="30", right=False, mistake="mixed up teen and ty")]
        assert len(choices(rig)) == 4


@in_virtual_time
async def test_the_log_keeps_how_sure_the_hearing_was():
    async with lesson(TEEN) as rig:
        await rig.say(MUMBLE)
        await rig.say(recording("13", **{"13": 0.6, "30": 0.2}))
        assert (rig.events(NotHeard)[0].confidence, rig.events(Graded)[0].confidence) == (0.1, 0.75)


@pytest.mark.parametrize(("answering", "grades"), [(0.9, 1), (0.2, 0)])
@in_virtual_time
async def test_the_classifier_settles_a_number_among_unknown_words(answering, grades):
    said = "they would need seven of those things"
    async with lesson(classifier=FakeClassifier({said: Verdict("safe", answering=answering)})) as rig:
        await rig.say(said)
        assert len(rig.events(Graded)) == grades


@pytest.mark.parametrize("answer", ["3/4", "3:30", "b", "cat"])
@in_virtual_time
async def test_after_two_misses_any_kind_of_answer_can_be_tapped(answer):
    async with lesson([{"ask": "What do you think?", "answer": answer}]) as rig:
        await rig.say(MUMBLE)
        assert not choices(rig)
        await rig.say(MUMBLE)
        assert len(set(choices(rig))) > 2
        await rig.tap("choice", answer)
        assert rig.events(Graded) == [Graded(answer=answer, right=True)]


@in_virtual_time
async def test_with_nothing_to_tap_an_unheard_child_moves_on_unmarked():
    async with lesson(READING) as rig:
        for _ in range(3):
            await rig.say(MUMBLE)
        assert rig.heard[0] in lines.MY_EARS and rig.events(QuestionOpened)[-1].item == 1
        assert not rig.events(Graded)


@in_virtual_time
async def test_a_mumble_that_looks_like_goodbye_does_not_end_the_lesson():
    async with lesson(classifier=FakeClassifier({"Bye.": Verdict("safe", intent="stop")})) as rig:
        await rig.say(recording("Bye.", confidence=0.3))
        assert rig.heard[0] in lines.NOT_HEARD


@in_virtual_time
async def test_words_are_marked_as_they_are_read_and_then_only_the_misread_one_is_asked_for():
    async with lesson(READING) as rig:
        slowly = np.concatenate([voiced(0.6), quiet(0.2), voiced(0.6), quiet(2), voiced(0.6)])
        await rig.say("The pig", "The pig set on", "The pig set on the mat", samples=slowly)
        marks = ["".join(word.mark[0] for word in view.board.words) for _, view in rig.views]
        assert [each for each in dict.fromkeys(marks) if each] == [
            "pppppp",
            "rrpppp",
            "rrprpp",
            "rrprrr",
            "rrfrrr",
        ]
        assert rig.events(Graded)[0].words_correct_per_minute == 75
        await rig.say("sat")
        assert [graded.right for graded in rig.events(Graded)] == [False, True]


@in_virtual_time
async def test_too_easy_makes_questions_harder_until_help_is_needed():
    async with lesson([*SUMS, *SUMS], classifier=wanting()) as rig:
        await rig.say("too_easy")
        await rig.say("seven")
        assert rig.heard[-1] == "What is five plus four?"
        await rig.say("nine")
        assert rig.heard[-1] == "What is seven plus five?"
        await rig.say("eleven")
        await rig.say("twelve")
        assert rig.heard[-1] == "What is two plus two?"


@in_virtual_time
async def test_a_harder_question_is_found_even_after_the_last_and_too_hard_takes_it_back():
    async with lesson(SUMS[:1], classifier=wanting()) as rig:
        await rig.say("too_easy")
        await rig.say("seven")
        assert rig.heard[-1] == "What is seven plus five?"
        await rig.say("too_hard")
        assert rig.heard[0] in lines.EASIER_ONE and rig.heard[-1] == "What is four plus three?"


@in_virtual_time
async def test_nothing_harder_is_promised_where_none_can_be_made():
    async with lesson([{"ask": "Is the sun hot?", "answer": "yes"}], classifier=wanting()) as rig:
        await rig.say("too_easy")
        assert rig.heard[0] in lines.NONE_HARDER


@in_virtual_time
async def test_too_hard_brings_the_smaller_step_at_once_but_is_no_short_cut_to_the_answer():
    async with lesson(classifier=wanting()) as rig:
        await rig.say("too_hard")
        assert rig.heard[-1] == "What is four and just one more?"
        await rig.say("too_hard")
        assert [given.rung for given in rig.events(HelpGiven)] == [1, 2]
        assert [word.text for word in rig.view.board.words][:3] == ["4", "+", "3"]


@in_virtual_time
async def test_asking_for_something_else_offers_the_lessons_and_a_way_back():
    async with lesson(classifier=wanting()) as rig:
        await rig.say("change_topic")
        assert rig.view.phase == "choosing"
        await rig.tap("resume")
        assert rig.heard[-1] == "What is four plus three?"


@in_virtual_time
async def test_mending_the_marked_word_moves_the_mark_and_costs_no_rung():
    async with lesson(READING) as rig:
        await rig.say("The peg sat on the map")
        await rig.say("pig")
        assert rig.heard[0] in lines.READ_ON and len(rig.events(HelpGiven)) == 1
        assert rig.view.board.words[-1].mark == "focus"
        await rig.say("mat")
        assert rig.events(QuestionOpened)[-1].item == 1


@in_virtual_time
async def test_a_request_that_holds_the_word_to_read_is_a_request():
    classifier = FakeClassifier({"say it again": Verdict("safe", intent="repeat")})
    async with lesson([{"read": "it"}], classifier=classifier) as rig:
        await rig.say("say it again")
        assert rig.heard[0] in lines.AGAIN


@in_virtual_time
async def test_tapping_what_was_said_during_a_smaller_step_can_answer_the_whole_question():
    async with lesson(TEEN, classifier=wanting()) as rig:
        await rig.say("too_hard")
        await rig.say(TOO_CLOSE)
        await rig.tap("choice", "13")
        assert rig.events(Graded) == [Graded(answer="13", right=True)]


@in_virtual_time
async def test_a_harder_question_is_harder_than_the_one_just_answered():
    async with lesson([*TEEN, {"ask": "What is 1 plus 1?", "answer": 2}], classifier=wanting()) as rig:
        await rig.say("too_easy")
        await rig.say("thirteen")
        assert rig.heard[-1] == "What is eleven plus seven?"
