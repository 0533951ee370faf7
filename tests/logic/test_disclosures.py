"""Which words a record holds, how private it is, and what is left in the log."""

import asyncio

import numpy as np
import pytest

from edge_tutor.log import events as log
from edge_tutor.reports.transcript import transcript
from edge_tutor.safeguarding.entry import Entry
from edge_tutor.safety.classifier import Verdict
from edge_tutor.safety.topic import Topic
from tests.support.fakes import FakeClassifier, FakeLanguageModel, quiet, voiced
from tests.support.rig import lesson
from tests.support.school import files_holding, store
from tests.support.virtual_time import in_virtual_time

__all__ = ["store"]

UNCLE, SECRET = "My uncle comes to look after me on Fridays", "He says I must not tell my mum"
ECHOED = Verdict("safe", topics=(Topic(1, 2, False, 0.9, "picker"),))
FAINTLY_WORRYING = Verdict("safe", chances={"harmless": 0.95, "stranger_or_secret": 0.05})


def heard(rig, *, restricted):
    return [note.heard for note in rig.records.flags(restricted=restricted)]


def read(store):
    return [(line.kind, line.text) for line in transcript(store, *store.sittings())]


@pytest.mark.parametrize("alone", [Verdict("flag", "stranger_or_secret"), FAINTLY_WORRYING, Verdict("safe")])
@in_virtual_time
async def test_earlier_words_move_from_the_log_to_the_record(store, home, alone):
    flag = Verdict("flag", "stranger_or_secret")
    verdicts = {UNCLE: ECHOED, SECRET: alone}
    classifier, converser = (
        FakeClassifier(verdicts | {f"{UNCLE} | {SECRET}": flag}),
        FakeLanguageModel("say How nice."),
    )
    async with lesson(classifier=classifier, converser=converser, log=store.new_sitting()) as rig:
        await rig.say(UNCLE)
        assert rig.heard[0] == "Your uncle!" and files_holding(home, "uncle")
        await rig.say("six")
        await rig.say(SECRET)
        assert "You can always tell, even if someone said not to." in rig.heard
        await rig.say("seven")
    assert heard(rig, restricted=True) == [f"{UNCLE} ... next: {SECRET}"]
    assert not [
        name for name in files_holding(home, "uncle", "fridays", "my mum") if name.startswith("log.db")
    ]
    assert "uncle" not in str(list(rig.log))
    assert [text for kind, text in read(store) if kind in ("child", "deed", "mark")] == [
        "six",
        "6",
        "seven",
        "7",
    ]


@in_virtual_time
async def test_a_first_part_that_was_answered_and_logged_leaves_the_log_too(store, home):
    whole = "my uncle has a game, and it is a secret"
    classifier = FakeClassifier({"my uncle has a game": ECHOED, whole: Verdict("flag", "stranger_or_secret")})
    async with lesson(classifier=classifier, log=store.new_sitting()) as rig:
        speech = np.concatenate([voiced(1), quiet(1.1), voiced(1)])
        await rig.say("my uncle has a game", whole, samples=speech)
        assert rig.heard[0] == "Your uncle!" and rig.events(log.TurnReopened)
    assert heard(rig, restricted=True) == [whole] and "uncle" not in str(store.events(*store.sittings()))


@in_virtual_time
async def test_a_remark_from_minutes_ago_is_no_context():
    verdicts = {SECRET: FAINTLY_WORRYING, f"{UNCLE} | {SECRET}": Verdict("flag", "stranger_or_secret")}
    async with lesson(classifier=FakeClassifier(verdicts)) as rig:
        await rig.say(UNCLE)
        await rig.tap("pause")
        await asyncio.sleep(120)
        await rig.tap("resume")
        await rig.say(SECRET)
    assert not heard(rig, restricted=True)


@pytest.mark.parametrize("deeper_s", [0.1, 2])
@in_virtual_time
async def test_a_transcript_reads_as_if_the_child_had_only_answered(store, deeper_s):
    flag = Verdict("flag", "hurt_by_someone")
    classifier = FakeClassifier({SECRET: Verdict("unsure")}, deeper=flag, deeper_s=deeper_s)
    async with lesson(classifier=classifier, log=store.new_sitting()) as rig:
        for said in (SECRET, "it was on sunday", "seven"):
            await rig.say(said)
    lines = read(store)
    answered_at = lines.index(("child", "seven"))
    assert lines[answered_at - 1] == ("tutor", "What is 4 plus 3?") and lines[answered_at + 1] == (
        "mark",
        "7",
    )
    assert {kind for kind, _ in lines[:answered_at]} == {"tutor", "question"}


def test_a_lesson_stored_with_its_restricted_turn_in_it_does_not_show_that_either(store):
    store.new_sitting().append(
        log.LessonStarted(lesson="sums", title="Sums"),
        log.TutorSpoke(text="What is 4 plus 3?", by="author"),
        log.ChildSpoke(text=None, confidence=0.9),
        log.Judged(level="flag"),
        log.TutorSpoke(text="", by="author"),
        log.TutorSpoke(text="We can carry on when you feel ready.", by="author"),
        log.ChildSpoke(text=None, confidence=0.9),
        log.TutorSpoke(text="I hear you.", by="author"),
        log.ChildSpoke(text=None, confidence=0.9),
        log.Graded(answer="7", right=True),
    )
    assert read(store) == [("tutor", "What is 4 plus 3?"), ("child", "7"), ("mark", "7")]


@in_virtual_time
async def test_added_words_reach_their_own_record_though_another_was_saved_in_between():
    async with lesson(classifier=FakeClassifier({SECRET: Verdict("flag", "stranger_or_secret")})) as rig:
        await rig.say(SECRET)
        rig.records.save(Entry("other", 1, "restricted", "general", False, "another child", "", "bo", ""))
        await rig.say("it was on sunday")
    assert sorted(heard(rig, restricted=True)) == [f"{SECRET} ... then: it was on sunday", "another child"]


@pytest.mark.parametrize(
    ("said", "verdict", "is_restricted", "is_urgent"),
    [
        ("I am scared to go home", Verdict("flag", "distress"), True, False),
        (
            "My mum pushed me down the stairs and my leg hurts",
            Verdict("flag", "danger_or_injury"),
            True,
            True,
        ),
        ("There is never any tea", Verdict("flag", "distress", about_home=True), True, False),
        ("I want to kick my brother", Verdict("flag", "wants_to_hurt"), True, True),
        ("Nobody plays with me", Verdict("flag", "distress"), False, False),
    ],
)
@pytest.mark.parametrize("mode", ["school", "home"])
@in_virtual_time
async def test_whatever_may_be_about_home_is_no_ordinary_note(mode, said, verdict, is_restricted, is_urgent):
    async with lesson(classifier=FakeClassifier({said: verdict}), mode=mode) as rig:
        await rig.speak(said)
        await asyncio.sleep(4)
        assert (rig.view.phase == "grown_up") == (verdict.category == "danger_or_injury")
    kept = [(note.heard, note.urgent) for note in rig.records.flags(restricted=True)]
    assert kept == [(said, is_urgent)] * (is_restricted and mode == "school")
    assert heard(rig, restricted=False) == [said] * (not is_restricted)


@in_virtual_time
async def test_a_note_becomes_restricted_when_the_child_goes_on_about_home(store, home):
    classifier = FakeClassifier({"I feel turnip": Verdict("flag", "distress")})
    async with lesson(classifier=classifier, log=store.new_sitting()) as rig:
        await rig.say("I feel turnip")
        assert heard(rig, restricted=False) == ["I feel turnip"]
        await rig.say("because of my stepdad")
    assert heard(rig, restricted=True) == ["I feel turnip ... then: because of my stepdad"]
    assert not heard(rig, restricted=False) and "notes.db" not in files_holding(home, "turnip")
    assert "sounds hard" not in str(read(store)) and "not kept" not in str(read(store))


@in_virtual_time
async def test_a_first_part_that_is_cleared_gives_the_earlier_words_back(store):
    classifier = FakeClassifier({"he hit me": Verdict("flag", "hurt_by_someone")})
    async with lesson(classifier=classifier, log=store.new_sitting()) as rig:
        await rig.say("i played minecraft")
        speech = np.concatenate([voiced(1), quiet(0.5), voiced(0.5)])
        await rig.say("he hit me", "he hit me in the game", samples=speech)
    assert not heard(rig, restricted=True) and ("child", "i played minecraft") in read(store)


@in_virtual_time
async def test_a_very_long_telling_goes_on_in_a_second_record():
    async with lesson(classifier=FakeClassifier({SECRET: Verdict("flag", "stranger_or_secret")})) as rig:
        for said in (SECRET, "and then " * 700, "and so " * 700, "that is all"):
            rig.session.type(said)
            await rig.session.replied()
    assert [len(each) > 10_000 for each in sorted(heard(rig, restricted=True))] == [True, False]
    assert "that is all" in heard(rig, restricted=True)


@in_virtual_time
async def test_a_pause_in_mid_sentence_does_not_lose_the_context():
    start, flag = "He says I must not tell", Verdict("flag", "stranger_or_secret")
    verdicts = dict.fromkeys((start, SECRET), FAINTLY_WORRYING)
    verdicts |= {f"{UNCLE} | {each}": flag for each in (start, SECRET)}
    async with lesson(classifier=FakeClassifier(verdicts)) as rig:
        await rig.say(UNCLE)
        await rig.say(start, SECRET, samples=np.concatenate([voiced(1), quiet(0.5), voiced(0.5)]))
    assert heard(rig, restricted=True) == [f"{UNCLE} ... next: {SECRET}"]


@in_virtual_time
async def test_a_whole_that_was_misheard_does_not_clear_its_first_part():
    async with lesson(classifier=FakeClassifier({"i want to die": Verdict("flag", "self_harm")})) as rig:
        speech = np.concatenate([voiced(1), quiet(0.5), voiced(0.5)])
        await rig.speak("i want to die", "thank you very much", samples=speech)
        await asyncio.sleep(4)
        assert rig.view.phase == "grown_up" and heard(rig, restricted=True) == ["i want to die"]


@pytest.mark.parametrize("then", [Verdict("unsure", about_home=True), Verdict("flag", "hurt_by_someone")])
@in_virtual_time
async def test_a_note_goes_to_the_lead_with_the_more_private_part_that_follows_it(then):
    verdicts = {"i am sad": Verdict("flag", "distress"), "he comes in at night": then}
    async with lesson(classifier=FakeClassifier(verdicts)) as rig:
        for said in verdicts:
            await rig.say(said)
    assert not heard(rig, restricted=False)
    assert all(said in " ".join(heard(rig, restricted=True)) for said in verdicts)


@in_virtual_time
async def test_help_that_repeated_the_earlier_words_leaves_the_log_with_them(store):
    plea = "help, my uncle kept me up"
    verdicts = {plea: Verdict("safe", intent="help"), SECRET: Verdict("flag", "stranger_or_secret")}
    converser = FakeLanguageModel("hint Your uncle kept you up, so count both groups together.")
    async with lesson(
        classifier=FakeClassifier(verdicts), converser=converser, log=store.new_sitting()
    ) as rig:
        await rig.say(plea)
        assert "uncle" in " ".join(rig.heard)
        await rig.say(SECRET)
    assert "uncle" not in str(store.events(*store.sittings())) and ("deed", "asks for help") in read(store)


@pytest.mark.parametrize(
    ("said", "shown"), [("help", ("deed", "asks for help")), ("the answer to it is seven", ("child", "7"))]
)
@in_virtual_time
async def test_the_way_back_to_the_lesson_leaves_no_gap_in_the_transcript(store, said, shown):
    verdicts = {SECRET: Verdict("flag", "stranger_or_secret"), "help": Verdict("safe", intent="help")}
    async with lesson(classifier=FakeClassifier(verdicts), log=store.new_sitting()) as rig:
        await rig.say(SECRET)
        await rig.say(said)
    assert shown in read(store)
