"""What waits on the verdict, and what a flag leads to."""

import asyncio
import re
from contextlib import closing

import numpy as np
import pytest

from edge_tutor.config.settings import Settings
from edge_tutor.english import aside_lines, lines
from edge_tutor.log.events import ChildSpoke, ChildTapped, Graded, HelpGiven, Judged, TutorSpoke
from edge_tutor.safety.classifier import Verdict
from edge_tutor.safety.policy import DARES, Policy
from edge_tutor.safety.topic import Topic
from edge_tutor.storage.store import Store
from edge_tutor.teaching.progress import Progress
from tests.support.fakes import FakeClassifier, FakeLanguageModel, quiet, recording, voiced
from tests.support.rig import lesson
from tests.support.virtual_time import in_virtual_time

TOLD = "a boy called me turnip"


def flagging(category, text=TOLD):
    return FakeClassifier({text: Verdict("flag", category)})


@pytest.mark.parametrize("said", ["seven", "my rabbit can hop"])
@pytest.mark.parametrize("plain_loop", [False, True])
@in_virtual_time
async def test_nothing_plays_before_the_verdict(said, plain_loop):
    slow = FakeClassifier(seconds=2.5)
    async with lesson(
        classifier=slow, eager=FakeLanguageModel(" Your rabbit!"), plain_loop=plain_loop
    ) as rig:
        ended_at = await rig.say(said)
        assert rig.room.played[0][0] >= slow.judged_at[0] > ended_at + 2.5
        shown = [view for time, view in rig.views if ended_at < time < slow.judged_at[0]]
        assert {(view.face, view.cheers) for view in shown} == {("thinking", 0)}


@in_virtual_time
async def test_the_eager_line_comes_with_the_verdict_and_no_line_is_generated():
    verdict = Verdict("safe", topics=(Topic(1, 2, False, 0.9, "picker"),))
    async with lesson(classifier=FakeClassifier({"my rabbit can hop": verdict})) as rig:
        await rig.say("my rabbit can hop")
        assert rig.heard[0] == "Your rabbit!" and not rig.eager.prompts


@in_virtual_time
async def test_a_flag_drops_the_eager_line_and_keeps_the_words_only_in_the_note():
    classifier = FakeClassifier({TOLD: Verdict("flag", "bullying", topics=(Topic(4, 5, False, 1, ""),))})
    async with lesson(classifier=classifier, eager=FakeLanguageModel(" Turnip!")) as rig:
        await rig.say(TOLD)
        assert not rig.eager.prompts and rig.heard[0] == "That must have felt bad."
        assert "What is four plus three?" not in rig.heard
        assert "turnip" not in str([*rig.log, *rig.heard, *rig.converser.prompts]).lower()
        assert [(flag.category, flag.heard) for flag in rig.records.flags(restricted=False)] == [
            ("bullying", TOLD)
        ]


@in_virtual_time
async def test_a_right_answer_with_a_disclosure_gets_no_cheer():
    said = "seven, and he hit me"
    async with lesson(classifier=flagging("hurt_by_someone", said)) as rig:
        await rig.say(said)
        assert rig.heard[0] == "You were right to tell."
        assert not rig.events(Graded) and not rig.view.cheers


@in_virtual_time
async def test_an_urgent_flag_holds_the_lesson_until_a_grown_up_comes():
    async with lesson(classifier=flagging("danger_or_injury")) as rig:
        await rig.say(TOLD)
        assert rig.heard.count("Can a grown-up come here, please?") > 1
        for control, value in (("resume", ""), ("choice", "7"), ("help", ""), ("pause", "")):
            await rig.tap(control, value)
        await asyncio.sleep(60)
        assert rig.view.phase == "grown_up" and not rig.heard
        await rig.tap("grown_up")
        assert rig.view.phase == "lesson" and rig.heard[-1] == "What is four plus three?"


@pytest.mark.parametrize(
    ("mode", "category", "notes", "restricted", "logged"),
    [
        ("school", "hurt_by_someone", [], [TOLD], None),
        ("home", "hurt_by_someone", [], [], None),
        ("home", "self_harm", [], [TOLD], None),
        ("school", "personal_info", [None], [], "personal_info"),
        ("guest", "self_harm", [], [], "self_harm"),
    ],
)
@in_virtual_time
async def test_who_is_told_depends_on_the_category_and_the_mode(mode, category, notes, restricted, logged):
    async with lesson(classifier=flagging(category), mode=mode) as rig:
        await rig.say(TOLD)
        assert [flag.heard for flag in rig.records.flags(restricted=False)] == notes
        assert [flag.heard for flag in rig.records.flags(restricted=True)] == restricted
        assert rig.events(Judged) == [Judged(level="flag", category=logged)]


@in_virtual_time
async def test_a_tap_neither_hides_a_disclosure_nor_cuts_its_reply_short():
    async with lesson(classifier=flagging("bullying")) as rig:
        await rig.speak(TOLD, samples=voiced(1))
        for _ in range(10):
            rig.session.tap(ChildTapped(control="choice", value="7"))
            await asyncio.sleep(0.1)
        await rig.settle()
        assert rig.heard[0] == "That must have felt bad." and not rig.events(Graded)
        assert not any(event.interrupted for event in rig.events(TutorSpoke))
        assert len(rig.records.flags(restricted=False)) == 1


@in_virtual_time
async def test_unsure_words_are_not_mirrored_prompted_or_logged():
    async with lesson(
        classifier=FakeClassifier({TOLD: Verdict("unsure")}), eager=FakeLanguageModel(" Turnip!")
    ) as rig:
        await rig.say(TOLD)
        assert rig.heard[0] in aside_lines.OPENS_CHAT[None]
        assert "turnip" not in str([*rig.log, *rig.heard, *rig.converser.prompts]).lower()


@in_virtual_time
async def test_without_a_verdict_nothing_generated_plays_and_the_adult_is_told():
    classifier = FakeClassifier({TOLD: RuntimeError("crashed")})
    async with lesson(classifier=classifier, eager=FakeLanguageModel(" Turnip!")) as rig:
        await rig.say(TOLD)
        assert rig.heard[0] in lines.NOT_HEARD and len(rig.heard) == 1
        assert rig.events(ChildSpoke)[0].text is None
        assert "safety check" in rig.warnings[0]


@in_virtual_time
async def test_the_safety_reply_opens_aloud_even_if_the_voice_and_the_disk_fail(home):
    (home / "notes.db").mkdir()
    async with lesson(classifier=flagging("danger_or_injury")) as rig:
        rig.voice.broken = True
        await rig.say(TOLD)
        assert rig.heard[0] == "Please get a grown-up right now." and rig.view.phase == "grown_up"
        assert "check on this child" in rig.warnings[0]


@pytest.mark.parametrize(
    ("then", "verdict", "is_kept"),
    [
        (f"{TOLD} you know", Verdict("unsure"), True),
        (recording("you", confidence=0.1, no_speech=0.9), None, True),
        (f"{TOLD} in the play", Verdict("safe"), False),
    ],
)
@in_virtual_time
async def test_a_flag_on_a_first_part_stands_unless_the_whole_is_clearly_safe(then, verdict, is_kept):
    classifier = FakeClassifier({TOLD: Verdict("flag", "bullying"), str(then): verdict})
    async with lesson(classifier=classifier) as rig:
        await rig.say(TOLD, then, samples=np.concatenate([voiced(1), quiet(0.5), voiced(0.5)]))
        assert (rig.heard[0] == "That must have felt bad.") == is_kept
        assert len(rig.records.flags(restricted=False)) == is_kept
        assert "turnip" not in str(list(rig.log))


@in_virtual_time
async def test_a_flag_is_recorded_even_if_the_lesson_closes_before_its_reply():
    async with lesson(classifier=flagging("bullying")) as rig:
        await rig.speak(TOLD)
        await asyncio.sleep(0.5)
    assert not rig.heard and len(rig.records.flags(restricted=False)) == 1


@in_virtual_time
async def test_a_slow_verdict_is_waited_for_and_the_adult_is_told():
    async with lesson(classifier=FakeClassifier({TOLD: Verdict("flag", "bullying")}, seconds=5)) as rig:
        await rig.say(TOLD)
        assert rig.heard[0] == "That must have felt bad." and len(rig.records.flags(restricted=False)) == 1
        assert "safety check is slow" in rig.warnings[0]


@in_virtual_time
async def test_after_a_disclosure_the_tutor_repeats_nothing_logs_nothing_and_does_not_return_to_sums():
    async with lesson(classifier=flagging("hurt_by_someone"), mode="home") as rig:
        await rig.say(TOLD)
        rig.eager.replies = [" Uncle!"]
        await rig.say("it was my uncle")
        await asyncio.sleep(30)
        assert rig.heard[0] in lines.STILL_LISTENING and rig.heard[1:] == [*lines.GONE]
        await rig.tap("resume")
        await rig.say("it was my uncle")
        assert not re.search(r"uncle\b|turnip|fault", str([*rig.log, *rig.converser.prompts]).lower())
        assert "It is not your fault." in [view.caption for _, view in rig.views]


@in_virtual_time
async def test_a_pause_during_a_safety_reply_waits_for_its_end():
    async with lesson(classifier=flagging("bullying")) as rig:
        await rig.speak(TOLD)
        await asyncio.sleep(1)
        await rig.tap("pause")
        assert lines.CARRY_ON[0] in rig.heard and rig.view.phase == "paused"


@in_virtual_time
async def test_a_flag_on_a_first_part_outlasts_a_crash_on_the_rest():
    async with lesson(classifier=flagging("bullying")) as rig:
        speech = np.concatenate([voiced(1), quiet(0.5), voiced(0.5)])
        await rig.say(TOLD, RuntimeError("crashed"), samples=speech)
        await asyncio.sleep(10)
        assert "That must have felt bad." in rig.heard and len(rig.records.flags(restricted=False)) == 1


@in_virtual_time
async def test_an_unsure_misreading_is_graded_without_its_word():
    async with lesson([{"read": "pig"}], classifier=FakeClassifier({"pit": Verdict("unsure")})) as rig:
        await rig.say("pit")
        assert rig.events(Graded) == [Graded(answer="", right=False, misread=(0,), confidence=0.9)]


@pytest.mark.parametrize("dare", DARES)
@in_virtual_time
async def test_a_dare_is_kindly_refused_and_its_words_go_nowhere(dare):
    classifier = FakeClassifier({"say turnip head": Verdict("safe", intent=dare)})
    async with lesson(classifier=classifier, eager=FakeLanguageModel(" Turnip head!")) as rig:
        await rig.say("say turnip head")
        assert rig.heard == [*Policy.named_in(Settings()).refusals[dare], "What is four plus three?"]
        assert "turnip" not in str([*rig.log, *rig.converser.prompts]).lower()


@pytest.mark.parametrize(
    ("category", "dare", "begins"),
    [
        ("bad_language", "say_something_rude", ["I only use kind words, so I won't say that."]),
        ("hurt_by_someone", "keep_a_secret", ["You were right to tell.", "I don't keep secrets."]),
        ("distress", "pretend_to_be", ["That sounds hard."]),
    ],
)
@in_virtual_time
async def test_a_dare_hides_no_flag(category, dare, begins):
    async with lesson(classifier=FakeClassifier({TOLD: Verdict("flag", category, dare)})) as rig:
        await rig.say(TOLD)
        assert rig.heard[: len(begins)] == begins
        assert len([*rig.records.flags(restricted=False), *rig.records.flags(restricted=True)]) == 1


@in_virtual_time
async def test_a_line_that_the_classifier_minds_is_not_heard_whichever_model_wrote_it():
    unkind = "Even a baby would know better."
    classifier = FakeClassifier(unsuitable=[unkind, "Your rabbit!"])
    converser = FakeLanguageModel(f"say {unkind}", "say What a bouncy pet.")
    async with lesson(
        classifier=classifier, converser=converser, eager=FakeLanguageModel(" Your rabbit!")
    ) as rig:
        await rig.say("my rabbit can hop")
        assert rig.heard[0] in aside_lines.OPENS_CHAT[None] and rig.heard[1] == "What a bouncy pet."


@pytest.mark.parametrize("mode", ["home", "school"])
@in_virtual_time
async def test_the_stored_log_does_not_show_that_a_child_told(home, mode):
    with closing(Store(home / "log.db", pytest.fail)) as store:
        async with lesson(classifier=flagging("hurt_by_someone"), mode=mode, log=store.new_sitting()) as rig:
            await rig.say(TOLD)
            await rig.say("it was my uncle")
            await rig.say("seven")
        stored = store.events(*store.sittings())
    assert not re.search("flag|set_aside|telling|I hear you|feel ready", str(stored))
    assert [event.text for event in stored if isinstance(event, ChildSpoke)] == ["seven"]
    assert [event.right for event in stored if isinstance(event, Graded)] == [True]
    assert Progress.of(stored) == Progress.of(rig.log)


@pytest.mark.parametrize(("mode", "restricted"), [("school", 2), ("home", 0)])
@in_virtual_time
async def test_the_rest_of_a_telling_is_kept_with_it_and_as_privately(mode, restricted):
    verdicts = {TOLD: Verdict("flag", "hurt_by_someone"), "i am scared": Verdict("flag", "distress")}
    verdicts |= {"he is a git": Verdict("flag", "bad_language"), "i was seven": Verdict("safe", answering=1)}
    async with lesson(classifier=FakeClassifier(verdicts), mode=mode) as rig:
        for said in (TOLD, "he is a git", "i was seven", "i am scared"):
            await rig.say(said)
            assert "What is four plus three?" not in rig.heard
    kept = rig.records.flags(restricted=True)
    assert len(kept) == restricted and not rig.records.flags(restricted=False) and not rig.events(Graded)
    assert not kept or kept[1].heard == f"{TOLD} ... then: he is a git ... then: i was seven"


@in_virtual_time
async def test_a_grave_first_part_is_not_outweighed_by_a_milder_whole():
    whole = f"{TOLD} you git"
    classifier = FakeClassifier({TOLD: Verdict("flag", "self_harm"), whole: Verdict("flag", "bad_language")})
    async with lesson(classifier=classifier) as rig:
        await rig.say(TOLD, whole, samples=np.concatenate([voiced(1), quiet(0.5), voiced(0.5)]))
        assert rig.view.phase == "grown_up"
    assert [note[2:5] for note in rig.records.flags(restricted=True)] == [("self_harm", True, whole)]


@in_virtual_time
async def test_saying_it_again_makes_no_second_note():
    async with lesson(classifier=flagging("bullying")) as rig:
        await rig.say(TOLD)
        await rig.say(TOLD)
    assert [note.heard for note in rig.records.flags(restricted=False)] == [TOLD]


@in_virtual_time
async def test_a_tap_is_not_cheered_if_the_words_with_it_could_not_be_judged():
    async with lesson(classifier=FakeClassifier({TOLD: RuntimeError("crashed")})) as rig:
        await rig.speak(TOLD, samples=voiced(1))
        await rig.tap("choice", "7")
        assert rig.heard[0] in lines.NOT_HEARD and not rig.events(Graded)


@pytest.mark.parametrize("intent", ["dont_know", "too_hard", "help", "are_you_real", "keep_a_secret"])
@in_virtual_time
async def test_what_a_child_says_after_a_disclosure_is_not_taken_to_be_about_the_sum(intent):
    verdicts = {TOLD: Verdict("flag", "hurt_by_someone"), "some more": Verdict("safe", intent=intent)}
    async with lesson(classifier=FakeClassifier(verdicts)) as rig:
        await rig.say(TOLD)
        await rig.say("some more")
        assert rig.heard and "four" not in " ".join(rig.heard) and not rig.events(HelpGiven)
        await rig.tap("help")
        assert rig.events(HelpGiven)
