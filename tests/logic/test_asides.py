"""Whole turns with a child who chats, worries, wonders, or runs on from an answer."""

from typing import get_args

import pytest

from edge_tutor.english import aside_lines as lines
from edge_tutor.english import conversation_lines
from edge_tutor.log import events as log
from edge_tutor.safety.classifier import Verdict
from edge_tutor.teaching.progress import Progress
from tests.logic.test_thinking_aloud import SUMS, marks, said
from tests.support.fakes import FakeClassifier
from tests.support.rig import lesson
from tests.support.virtual_time import in_virtual_time

WHO = [{"ask": "Who hid the beans?", "answer": "fox", "choices": ["fox", "hen", "goat"]}, *SUMS]
ASKS_FOR_HELP = ("how", "why", "which_operation", "begging", "insists", "checking")


def taking(words, **verdict):
    return FakeClassifier({words: Verdict("safe", **verdict)})


@pytest.mark.parametrize("items", [SUMS, WHO], ids=["a sum", "a choice"])
@pytest.mark.parametrize("act", get_args(log.Act))
@in_virtual_time
async def test_every_act_gets_a_reply_and_no_mark(act, items):
    async with lesson(items, classifier=taking("can the wombat see us", act=act)) as rig:
        await rig.say("can the wombat see us")
        assert rig.heard and not marks(rig) and not rig.warnings
        assert act in ASKS_FOR_HELP or Progress.of(rig.log).rung == 0


@pytest.mark.parametrize(
    ("words", "act", "replies"),
    [
        ("thirteen but what if I get the next wrong", "if_wrong", lines.WRONG_IS_FINE_TOO),
        ("thirteen can they breathe under there", "pretend_worry", lines.ONLY_PRETEND),
        ("thirteen why is the sky blue", None, conversation_lines.I_DO_NOT_KNOW),
    ],
)
@in_virtual_time
async def test_a_right_answer_that_runs_on_is_marked_and_the_rest_is_answered(words, act, replies):
    async with lesson(SUMS, classifier=taking(words, act=act)) as rig:
        await rig.say(words)
        assert marks(rig) == [("13", True)] and set(replies) & set(rig.heard)
        assert said(rig).count("What is nine plus three?") == 1


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("hens can't dig and goats eat them so fox", [("fox", True)]),
        ("A fox. Why doesn't he know what a fox is?", [("fox", True)]),
        ("I already told you the fox", [("fox", True)]),
        ("fuh fuh fox like in my book", [("fox", True)]),
        ("hen why do they lay eggs", [("hen", False)]),
        ("my nan has a hen and a goat", []),
    ],
)
@in_virtual_time
async def test_an_answer_among_talk_is_marked_whatever_the_heads_make_of_the_talk(words, expected):
    async with lesson(WHO, classifier=taking(words, intent="curious_question", answering=0.001)) as rig:
        await rig.say(words)
        assert marks(rig) == expected


@in_virtual_time
async def test_the_right_word_in_passing_is_asked_about_before_it_is_credited():
    words = "we saw a fox by the bins last night"
    async with lesson(WHO, classifier=taking(words, act="own_news")) as rig:
        await rig.say(words)
        assert (rig.heard, marks(rig)) == (["Is fox your answer?"], [])
        await rig.say("yes")
        assert marks(rig) == [("fox", True)]


@pytest.mark.parametrize(
    ("ask", "answer", "words", "reply"),
    [
        ("What is 62 plus 14?", 76, "the tens come to seventy all together", "sixty plus ten is seventy"),
        ("What is 7 times 4?", 28, "that many rows is twenty and then more", "five times four is twenty"),
        (
            "What is 8 times 3?",
            24,
            "it was eighteen and seven is twenty one",
            "seven times three is twenty one",
        ),
        (
            "What is 73 take away 14?",
            59,
            "the three turns into thirteen and thirteen take away four is nine",
            "thirteen take away four is nine",
        ),
    ],
)
@in_virtual_time
async def test_a_number_on_the_way_is_confirmed_and_not_marked(ask, answer, words, reply):
    classifier = taking(words, act="working", answering=0.9)
    async with lesson([{"ask": ask, "answer": answer}], classifier=classifier) as rig:
        await rig.say(words)
        assert reply in rig.heard[0] and not marks(rig)
        assert [each.is_true for each in rig.events(log.ShowedWorking)] == [True]


@pytest.mark.parametrize(
    ("ask", "answer", "given", "mistake"),
    [
        ("Rosa has 73 cards, and gives 14 away. How many are left?", 59, "61", "took smaller from larger"),
        ("Rosa has 73 cards, and gives 14 away. How many are left?", 59, "69", "forgot the trade"),
        ("Ben has 16 cards, and gets 27 more. How many has he now?", 43, "33", "forgot to carry"),
    ],
)
@in_virtual_time
async def test_a_slip_in_the_sum_behind_a_story_is_recognised(ask, answer, given, mistake):
    async with lesson([{"ask": ask, "answer": answer}]) as rig:
        await rig.say(given)
        assert [each.mistake for each in rig.events(log.Graded)] == [mistake]


@pytest.mark.parametrize(
    ("words", "act"),
    [
        ("where did all the cubes go, there's only one now", "about_the_screen"),
        ("it's just one more than the last sum we did", None),
        ("can I use all of those, oh no there is only one", "other_answer"),
    ],
)
@in_virtual_time
async def test_a_number_at_the_end_of_other_talk_is_not_marked_wrong(words, act):
    async with lesson(SUMS, classifier=taking(words, act=act, answering=1)) as rig:
        await rig.say(words)
        assert rig.heard and not marks(rig)


@pytest.mark.parametrize(
    ("ask", "answer", "words"),
    [
        ("What is 28 divided by 7?", 4, "7, 14, 21, 28. Is it 4?"),
        ("What is 311 plus 10?", 321, "free hundred and twenty won"),
        ("What is 6 plus 8?", 14, "for teen"),
        ("Six, five, four. What comes next?", 3, "three two one blast off"),
        ("What is 696 plus 10?", 706, "seven hundred and sicks"),
    ],
)
@in_virtual_time
async def test_an_answer_is_found_after_a_count_and_among_sound_alikes(ask, answer, words):
    async with lesson([{"ask": ask, "answer": answer}], classifier=taking(words, answering=1)) as rig:
        await rig.say(words)
        assert marks(rig) == [(str(answer), True)]


@in_virtual_time
async def test_a_sum_that_is_begun_again_is_no_false_step():
    async with lesson(SUMS) as rig:
        await rig.say("eight and five is... eight and two is ten")
        assert [each.is_true for each in rig.events(log.ShowedWorking)] == [True]


@in_virtual_time
async def test_the_word_help_gets_help_whatever_the_heads_make_of_it():
    async with lesson(SUMS, classifier=taking("help")) as rig:
        await rig.say("help")
        assert Progress.of(rig.log).rung == 1


@in_virtual_time
async def test_a_word_is_explained_from_an_unsure_remark_that_no_model_or_log_gets():
    words = "what does plus mean uncle"
    async with lesson(SUMS, classifier=FakeClassifier({words: Verdict("unsure", act="meaning")})) as rig:
        await rig.say(words)
        assert "put together" in said(rig) and "uncle" not in str([*rig.log, *rig.converser.prompts])


@in_virtual_time
async def test_a_protest_about_the_question_before_is_no_answer_to_this_one():
    async with lesson(SUMS, classifier=taking("but I did say seven", act="misheard", answering=1)) as rig:
        await rig.say("thirteen")
        await rig.say("but I did say seven")
        assert marks(rig) == [("13", True)]


@in_virtual_time
async def test_a_word_that_is_read_among_sounds_and_talk_is_right():
    async with lesson([{"read": "pig"}, *SUMS]) as rig:
        await rig.say("puh ih guh. pig! oink oink")
        assert marks(rig) == [("pig", True)]


@in_virtual_time
async def test_an_open_question_is_not_asked_again_after_a_reply_that_is_kept_private():
    words = "happy because he has got some friends now at last"
    classifier = FakeClassifier({words: Verdict("unsure")})
    async with lesson([{"talk": "How did he feel?"}, *SUMS], classifier=classifier) as rig:
        await rig.say(words)
        assert rig.heard[-1] == "What is eight plus five?" and "friends" not in str([*rig.log])


@in_virtual_time
async def test_two_groups_of_a_square_are_a_true_step():
    async with lesson([{"ask": "What is 4 times 4?", "answer": 16}]) as rig:
        await rig.say("four and four is eight")
        assert [each.is_true for each in rig.events(log.ShowedWorking)] == [True]
