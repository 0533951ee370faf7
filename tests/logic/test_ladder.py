"""How a lesson moves."""

import pytest

from edge_tutor.classroom.library import lesson_files
from edge_tutor.dialogue.proofreading import checked_lesson
from edge_tutor.english import conversation_lines, lines
from edge_tutor.english.numbers import numbers_in
from edge_tutor.log.events import Graded, HelpGiven, LessonEnded, QuestionOpened
from edge_tutor.safety.classifier import Verdict
from edge_tutor.teaching.progress import Progress
from tests.support.fakes import FakeClassifier
from tests.support.rig import lesson
from tests.support.virtual_time import in_virtual_time


def meaning(intent, said="words"):
    return FakeClassifier({said: Verdict("safe", intent=intent)})


def rungs(rig):
    return [event.rung for event in rig.events(HelpGiven)]


@in_virtual_time
async def test_help_climbs_one_rung_at_a_time_and_only_the_last_tells_the_answer():
    async with lesson(classifier=meaning("help")) as rig:
        for said in ("words", "eight", "words"):
            await rig.say(said)
            assert 7 not in numbers_in(" ".join(rig.heard))
        assert rig.heard[-1] == "What is four and just one more?"
        await rig.say("nine")
        assert rungs(rig) == [1, 2, 3, 4]
        assert "Four plus three is seven." in rig.heard
        assert rig.events(QuestionOpened)[-1] == QuestionOpened(
            item=0, text="What is three plus three?", twin=True, skill="adding", choices=4, had_harder=True
        )
        await rig.say("six")
        assert rig.heard[-1] == "What is two plus two?"


@pytest.mark.parametrize(
    ("mistake", "hint"),
    [("eight", "just once"), ("six", "Touch each"), ("four", "both"), ("one", "together")],
)
@in_virtual_time
async def test_the_hint_is_aimed_at_the_mistake(mistake, hint):
    async with lesson() as rig:
        await rig.say("twelve")
        await rig.say(mistake)
        assert hint in rig.heard[1]


@in_virtual_time
async def test_a_teachers_hint_is_said_as_written():
    async with lesson(
        [{"ask": "What is 4 plus 3?", "answer": "7", "wrong": {"6": "Think of the week."}}]
    ) as rig:
        await rig.say("six")
        await rig.say("six")
        assert "Think of the week." in rig.heard


@pytest.mark.parametrize(("said", "asked_next"), [("five", "four plus three"), ("seven", "two plus two")])
@in_virtual_time
async def test_a_smaller_step_takes_its_own_answer_or_the_whole_one(said, asked_next):
    async with lesson() as rig:
        for _ in range(3):
            await rig.tap("help")
        await rig.say(said)
        assert rig.events(Graded)[-1].right and asked_next in rig.heard[-1]


@in_virtual_time
async def test_help_with_a_sentence_is_about_the_misread_word():
    async with lesson([{"read": "The pig sat on the mat."}]) as rig:
        for _ in range(3):
            await rig.say("the pig sit on the mat")
        assert [word.text for word in rig.view.board.words if word.mark == "focus"] == ["sat"]
        assert [tile.letters for tile in rig.view.board.tiles] == ["s", "a", "t"]
        await rig.say("the pig the pig sit sat on the mat")
        assert rig.view.phase == "finished"


@pytest.mark.parametrize(
    ("intent", "opening", "phase"),
    [
        ("repeat", lines.AGAIN, "lesson"),
        ("are_you_real", lines.COMPUTER, "lesson"),
        ("curious_question", conversation_lines.GOOD_QUESTION, "lesson"),
        ("break", lines.BREAK, "paused"),
        ("stop", lines.STOP, "paused"),
    ],
)
@in_virtual_time
async def test_an_aside_costs_no_rung(intent, opening, phase):
    async with lesson(classifier=meaning(intent, "why is snow cold")) as rig:
        await rig.say("why is snow cold")
        assert rig.heard[0] in opening and rig.view.phase == phase and not rungs(rig)


@pytest.mark.parametrize(
    ("name", "child"),
    [
        *((name, "right") for name in ("short-words", "number-rocket", "going-shopping", "pip-and-the-map")),
        ("number-rocket", "stuck"),
    ],
)
@in_virtual_time
async def test_each_kind_of_lesson_can_be_taken_to_its_end_aloud(name, child):
    loaded = checked_lesson(lesson_files()[name])
    async with lesson(loaded) as rig:
        assert "computer helper" in rig.heard[0]
        for _ in range(7 * len(loaded.items)):
            if rig.view.phase != "lesson":
                break
            asking = Progress.of(rig.log).asking(loaded)
            if child == "stuck":
                await rig.tap("help")
            elif asking.by_touch:
                await rig.tap("built" if asking.board.piece else "choice", asking.answer)
            else:
                await rig.say(asking.answer)
        assert rig.events(LessonEnded) == [LessonEnded(finished=True)]
        assert rig.view.done == rig.view.total and not rig.warnings and not rungs(rig)


@in_virtual_time
async def test_a_tap_on_a_smaller_step_answers_the_step():
    async with lesson([{"ask": "What is 2 plus 2?", "answer": "4"}]) as rig:
        for _ in range(3):
            await rig.tap("help")
        await rig.tap("choice", "4")
        assert rig.events(Graded) == [Graded(answer="4", right=False, of_step=True)]


@in_virtual_time
async def test_a_request_is_not_taken_for_a_misread_word_and_no_reply_is_ever_empty():
    classifier = FakeClassifier({"help": Verdict("safe", intent="help")})
    async with lesson([{"read": "hen"}, {"read": "The pig is big."}], classifier=classifier) as rig:
        await rig.say("help")
        assert rungs(rig) == [1] and not rig.events(Graded)
        await rig.say("hen")
        await rig.tap("pause")
        assert rig.heard == [*lines.BREAK]
