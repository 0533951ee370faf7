"""Whole turns with a child who thinks aloud, protests, explains and asks."""

import asyncio

import pytest

from edge_tutor.english import conversation_lines as lines
from edge_tutor.log import events as log
from edge_tutor.log.trajectory import Trajectory
from edge_tutor.safety.classifier import Verdict
from edge_tutor.teaching.learner import Learner
from edge_tutor.teaching.mastery import RIGHT
from edge_tutor.teaching.progress import Progress
from tests.support.fakes import FakeClassifier
from tests.support.rig import lesson
from tests.support.virtual_time import in_virtual_time

SUMS = [
    {"ask": f"What is {a} plus {b}?", "answer": str(a + b)} for a, b in [(8, 5), (9, 3), (7, 4), (8, 3)] * 3
]
NEVER_SAID = "I never said that"


def hearing(**acts):
    verdicts = {said: Verdict("safe", act=act) for act, said in acts.items()}
    return FakeClassifier(verdicts | {"I counted on": Verdict("safe", strategy="count_on")})


def marks(rig):
    return [(each.answer, each.right) for each in rig.events(log.Graded) if not each.of_step]


def said(rig):
    return " ".join(rig.heard)


async def answer_rightly(rig, items):
    for item in items:
        await rig.say(item["answer"])


@in_virtual_time
async def test_a_true_step_is_built_on_and_the_answer_is_still_the_childs_own():
    async with lesson(SUMS) as rig:
        await rig.say("I know eight and two is ten")
        assert "How many are still to add?" in said(rig)
        await rig.say("three")
        assert "Now add those to ten." in rig.heard
        await rig.say("thirteen")
        assert marks(rig) == [("13", True)]
        assert not rig.events(log.HelpGiven)
        assert Learner.of(rig.log).knowledge.strategies == {"adding": ("make_ten",)}


@in_virtual_time
async def test_a_false_step_is_asked_about_and_put_right_at_no_cost_in_rungs():
    async with lesson(SUMS) as rig:
        await rig.say("eight and three is ten and two more is twelve")
        assert rig.heard[-1] == "What is eight plus three?"
        await rig.say("ten")
        assert "eleven" in said(rig)
        assert (marks(rig), Progress.of(rig.log).rung) == ([], 0)


@pytest.mark.parametrize(("reply", "expected"), [("yes", [("11", False)]), ("no", [])])
@in_virtual_time
async def test_a_number_that_may_not_be_the_answer_is_asked_about(reply, expected):
    async with lesson(SUMS, classifier=hearing(working="so now I've got up to eleven")) as rig:
        await rig.say("so now I've got up to eleven")
        assert "Is eleven your answer?" in said(rig)
        await rig.say(reply)
        assert marks(rig) == expected


@in_virtual_time
async def test_estimates_are_answered_truly_but_cannot_close_in_on_the_answer():
    async with lesson(SUMS) as rig:
        replies = []
        for guess in ("is it more than ten", "is it more than fifteen", "is it more than twelve"):
            await rig.say(guess)
            replies.append(rig.heard[0])
        assert replies == [
            "Yes, it is more than ten.",
            "No, it is not more than fifteen.",
            *lines.NO_MORE_CLUES,
        ]
        assert marks(rig) == []


@in_virtual_time
async def test_a_protest_gets_an_apology_and_taps_and_undoes_the_mark_once_on_a_question():
    async with lesson(SUMS, classifier=hearing(misheard=NEVER_SAID)) as rig:
        for guess in ("fifteen", "sixteen"):
            await rig.say(guess)
            await rig.say(NEVER_SAID)
            assert rig.heard[0] in lines.SORRY_MISHEARD
            assert rig.view.board.choices
        assert len(rig.events(log.MarkDoubted)) == 1
        assert Progress.of(rig.log).rung == 1


@in_virtual_time
async def test_only_three_marks_in_a_lesson_can_be_put_in_doubt():
    async with lesson(SUMS, classifier=hearing(misheard=NEVER_SAID)) as rig:
        for item in SUMS[:4]:
            for words in ("twenty", NEVER_SAID):
                await rig.say(words)
            await rig.tap("choice", item["answer"])
        assert len(rig.events(log.MarkDoubted)) == 3


@in_virtual_time
async def test_a_tapped_answer_cannot_have_been_misheard():
    async with lesson(SUMS, classifier=hearing(misheard=NEVER_SAID)) as rig:
        await rig.tap("choice", next(each.value for each in rig.view.board.choices if each.value != "13"))
        await rig.say(NEVER_SAID)
        assert rig.heard == [*lines.A_SLIP_OF_THE_FINGER]
        assert not rig.events(log.MarkDoubted)


@in_virtual_time
async def test_a_child_who_asks_for_time_is_left_longer_before_a_nudge():
    async with lesson(SUMS, classifier=hearing(thinking="hang on a minute")) as rig:
        await rig.say("hang on a minute")
        await asyncio.sleep(15)
        assert not rig.events(log.Nudged)
        await asyncio.sleep(10)
        assert len(rig.events(log.Nudged)) == 1


@in_virtual_time
async def test_the_voice_slows_when_asked_and_says_when_it_can_slow_no_more():
    async with lesson(SUMS, classifier=hearing(slower="not so fast")) as rig:
        speeds = []
        for _ in range(3):
            await rig.say("not so fast")
            speeds.append(rig.voice.speeds[-1])
        assert 0.9 > speeds[0] > speeds[1] == speeds[2]
        assert rig.heard[0] in lines.SLOWEST


@in_virtual_time
async def test_it_asks_how_now_and_then_names_the_strategy_and_offers_the_next():
    async with lesson(SUMS, classifier=hearing()) as rig:
        for start in (0, 4):
            await answer_rightly(rig, SUMS[start : start + 4])
            assert rig.heard[-1] in lines.HOW_DID_YOU
            await rig.say("I counted on")
            assert rig.heard[-1] == "What is eight plus five?"
        assert [each.strategy for each in rig.events(log.StrategyUsed)] == ["count_on"] * 2
        assert [each.strategy for each in rig.events(log.StrategyOffered)] == ["make_ten"]
        assert len(marks(rig)) == 8


@pytest.mark.parametrize("way", ["silence", "tap", "help", "noise", "the answer again"])
@in_virtual_time
async def test_being_asked_how_is_no_dead_end(way):
    async with lesson(SUMS) as rig:
        await answer_rightly(rig, SUMS[:4])
        match way:
            case "silence":
                await asyncio.sleep(20)
            case "tap":
                await rig.tap("choice", rig.view.board.choices[0].value)
            case "help":
                await rig.tap("help")
            case _:
                await rig.say("eleven" if way != "noise" else "um er")
        assert (Progress.of(rig.log).item, Progress.of(rig.log).is_open, len(marks(rig))) == (4, True, 4)


@pytest.mark.parametrize("is_stored", [True, False])
@pytest.mark.parametrize("mode", ["school", "home", "guest"])
@in_virtual_time
async def test_what_it_does_not_know_it_says_and_claims_to_keep_only_where_it_does(mode, is_stored):
    trajectory = Trajectory([].append if is_stored else None)
    curious = FakeClassifier({"why is the sky blue": Verdict("safe", intent="curious_question")})
    async with lesson(SUMS, classifier=curious, mode=mode, log=trajectory) as rig:
        await rig.say("why is the sky blue")
        assert set(rig.heard) & set(lines.I_DO_NOT_KNOW)
        assert ("saved" in said(rig)) == (is_stored and mode != "guest")
        assert rig.events(log.QuestionKept)


@in_virtual_time
async def test_working_is_not_taken_up_while_the_question_is_set_aside():
    upset = FakeClassifier({"nobody likes me": Verdict("flag", "distress")})
    async with lesson(SUMS, classifier=upset) as rig:
        await rig.say("nobody likes me")
        await rig.say("when I was 4 and 2 is 6 they said it")
        assert not rig.events(log.ShowedWorking)
        assert marks(rig) == []


@pytest.mark.parametrize(
    ("words", "verdict"),
    [
        ("he did it more than three times", Verdict("unsure")),
        ("he did it one two three times", Verdict("unsure")),
        ("my head has hurt for more than two days", Verdict("safe", tone="unwell")),
        ("my nan was over ninety", Verdict("safe", tone="sad")),
        ("my sister is over ten", Verdict("safe", intent="story_about_self")),
        ("can I stop I did eight plus two", Verdict("safe", intent="stop")),
    ],
)
@in_virtual_time
async def test_numbers_in_something_that_matters_more_are_not_taken_for_working(words, verdict):
    async with lesson(SUMS, classifier=FakeClassifier({words: verdict})) as rig:
        await rig.say(words)
        assert not (rig.events(log.ShowedWorking) or rig.events(log.StepOpened) or marks(rig))


@pytest.mark.parametrize("verdict", [Verdict("unsure"), Verdict("safe", tone="sad")])
@in_virtual_time
async def test_a_worry_is_not_taken_for_an_explanation(verdict):
    async with lesson(SUMS, classifier=FakeClassifier({"it was bad last night": verdict})) as rig:
        await answer_rightly(rig, SUMS[:4])
        await rig.say("it was bad last night")
        assert set(rig.heard).isdisjoint(lines.THANKS_FOR_EXPLAINING + lines.HARD_TO_SAY)
        assert Progress.of(rig.log).is_open


@in_virtual_time
async def test_a_smaller_step_stays_open_through_an_estimate():
    async with lesson(SUMS) as rig:
        for words in ("eight and two is ten", "is it more than two", "three"):
            await rig.say(words)
        assert [(each.right, each.of_step) for each in rig.events(log.Graded)] == [(True, True)]
        assert not marks(rig)


@pytest.mark.parametrize(
    "words", ["eight plus five hmm I don't have eight fingers", "well it starts on the eight"]
)
@in_virtual_time
async def test_a_number_of_the_questions_own_is_not_marked_when_it_is_only_talked_about(words):
    async with lesson(SUMS, classifier=FakeClassifier({words: Verdict("safe", answering=0.9)})) as rig:
        await rig.say(words)
        assert marks(rig) == []


@in_virtual_time
async def test_a_number_that_opens_an_anecdote_is_asked_about():
    async with lesson(SUMS) as rig:
        await rig.say("thirteen stars went on my ceiling")
        assert "Is thirteen your answer?" in said(rig)


@in_virtual_time
async def test_a_child_who_runs_on_from_a_smaller_step_to_the_answer_has_answered():
    async with lesson(SUMS) as rig:
        await rig.say("eight and two is ten")
        await rig.say("three of them so he lands on thirteen")
        assert marks(rig) == [("13", True)]


@pytest.mark.parametrize(("then", "is_right"), [(("three", "twelve"), False), (("three", "thirteen"), True)])
@in_virtual_time
async def test_mastery_follows_the_answer_and_not_a_step_on_the_way(then, is_right):
    async with lesson(SUMS) as rig:
        for words in ("I know eight and two is ten", *then):
            await rig.say(words)
        assert [each.outcome == RIGHT for each in Learner.of(rig.log).tries] == [is_right]


@in_virtual_time
async def test_yes_to_an_offer_of_help_does_not_confirm_an_earlier_number():
    async with lesson(SUMS, classifier=hearing(working="so now I've got up to eleven")) as rig:
        await rig.say("so now I've got up to eleven")
        await asyncio.sleep(40)
        await rig.settle()
        assert len(rig.events(log.Nudged)) == 2
        await rig.say("yes")
        assert marks(rig) == []


@in_virtual_time
async def test_the_question_about_a_number_can_be_heard_again_and_then_answered():
    verdicts = {
        "I'm up to eleven now": Verdict("safe", act="working"),
        "what": Verdict("safe", intent="repeat"),
    }
    async with lesson(SUMS, classifier=FakeClassifier(verdicts)) as rig:
        await rig.say("I'm up to eleven now")
        await rig.say("what")
        assert "Is eleven your answer?" in said(rig)
        await rig.say("yes")
        assert marks(rig) == [("11", False)]


@in_virtual_time
async def test_disputing_a_step_leaves_the_mark_before_it_alone():
    async with lesson(SUMS, classifier=hearing(misheard=NEVER_SAID)) as rig:
        for words in ("twelve", "eight and three is ten", NEVER_SAID):
            await rig.say(words)
        assert not rig.events(log.MarkDoubted) and len(Learner.of(rig.log).tries) == 1


@in_virtual_time
async def test_a_strategy_that_is_told_twice_on_one_question_counts_once():
    async with lesson(SUMS, classifier=hearing()) as rig:
        await answer_rightly(rig, SUMS[:4])
        await rig.speak("I counted on")
        await asyncio.sleep(2.4)
        await rig.say("I counted on")
        assert Learner.of(rig.log).knowledge.strategies == {"adding": ("count_on",)}
