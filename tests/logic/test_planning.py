"""The planner, its bounds, and what a lesson does with a plan or without one."""

import asyncio
from contextlib import closing

import pytest

from edge_tutor.classroom.sign_in import SignIn
from edge_tutor.config.settings import Settings
from edge_tutor.log.events import Acted, Knowledge, Planned, PlanSetAside, QuestionOpened, Skill, TurnTimed
from edge_tutor.reports.replay import easy_wins, summary, told, turns_in
from edge_tutor.reports.rerun import lines_of, moves_for
from edge_tutor.storage.store import Store
from edge_tutor.teaching.learner import Learner
from edge_tutor.teaching.lesson import Lesson
from edge_tutor.teaching.progress import Progress
from tests.support.fakes import CuedLanguageModel, FakeLanguageModel, quiet, voiced
from tests.support.rig import lesson
from tests.support.virtual_time import in_virtual_time

ITEMS = [{"ask": f"What is {n} plus 2?", "answer": n + 2} for n in (3, 4, 5, 2, 6, 3, 4, 5)]
LESSON = Lesson(title="Test", items=ITEMS, adapt=True)
LEARNING = Knowledge(skills={"adding": Skill(known=0.6, last=("right",))})


def planning(plan, knowledge=LEARNING, adapt=True, **more):
    return lesson(ITEMS, planner=CuedLanguageModel({"": plan}), adapt=adapt, knowledge=knowledge, **more)


async def answer(rig, off_by=0):
    await rig.session.thought_ahead()
    await rig.say(str(int(Progress.of(rig.log).question(LESSON).answer) + off_by))


def latest(rig):
    opened = rig.events(QuestionOpened)[-1]
    return opened.pace, opened.item, opened.stretch


@pytest.mark.parametrize(("then", "next_up"), [("challenge", (1, 1)), ("stay", (0, 0)), ("move", (1, 0))])
@in_virtual_time
async def test_a_plan_that_holds_chooses_the_next_question_and_is_named_for_it(then, next_up):
    async with planning(f"expect right\nthen {then}", drafts=True) as rig:
        await answer(rig)
        assert latest(rig) == (then, *next_up)
        assert Acted(line=f"then {then}", model="fake writer", plan=1) in rig.log
        assert len({opened.text for opened in rig.events(QuestionOpened)}) == 2


@in_virtual_time
async def test_a_contradicted_plan_is_set_aside_at_once_with_its_branches():
    async with planning("expect wrong\nthen stay\nshow frame", drafts=True) as rig:
        await answer(rig)
        assert rig.events(PlanSetAside) == [PlanSetAside(number=1)]
        assert latest(rig) == ("move", 1, 0) and not rig.view.board.framed
        assert {acted.plan for acted in rig.events(Acted)} == {None}


@pytest.mark.parametrize("plan", ["expect right\nthen easy", "expect right\nthen stop", "then move", "la la"])
@in_virtual_time
async def test_mastery_bounds_the_plan(plan):
    async with planning(plan) as rig:
        await answer(rig)
        assert not rig.events(Planned) and latest(rig) == ("move", 1, 0)


@in_virtual_time
async def test_a_plan_cannot_hold_back_a_child_whose_answer_brings_mastery():
    nearly = Knowledge(skills={"adding": Skill(known=0.93, last=("right",) * 3)})
    async with planning("expect right\nthen move", nearly) as rig:
        await answer(rig)
        assert rig.events(Planned)[0].then == "move" and latest(rig) == ("challenge", 1, 1)


@in_virtual_time
async def test_a_lesson_that_does_not_adapt_is_asked_as_listed():
    async with planning("expect right\nthen challenge", adapt=False) as rig:
        for _ in ITEMS:
            await answer(rig)
        assert [opened.text for opened in rig.events(QuestionOpened)] == [item["ask"] for item in ITEMS]
        needless, ready = easy_wins(list(rig.log))
        assert needless == ready > 3


@in_virtual_time
async def test_a_mistake_that_keeps_coming_back_gets_its_hint_and_a_picture_at_once():
    record = Knowledge(skills={"adding": Skill(last=("skipped some", "skipped some"))})
    async with planning("expect right\nthen stay\nwatch skipped some\nshow frame", record) as rig:
        await answer(rig, off_by=-1)
        assert not rig.events(PlanSetAside) and rig.view.board.framed
        assert "Touch each apple as you count, so none can hide." in rig.heard


@in_virtual_time
async def test_a_child_who_likes_dinosaurs_counts_them():
    async with planning("expect right\nthen challenge\nlikes dinosaurs") as rig:
        assert not rig.events(Planned)[0].likes
        await rig.say("i love dinosaurs so much")
        await answer(rig)
        assert {group.name for group in rig.view.board.groups} == {"dinosaurs"}


@in_virtual_time
async def test_a_model_reads_the_conversation_but_cannot_make_a_like_of_a_dislike():
    async with planning("expect right\nthen move\nlikes spider") as rig:
        await rig.say("i hate spiders so much")
        await answer(rig)
        await rig.say("we had pasta for lunch")
        await rig.session.thought_ahead()
        told = "notes: dislikes spiders | child: i hate spiders so much / we had pasta for lunch"
        assert rig.events(Planned)[-1].prompt.endswith(told) and not Learner.of(rig.log).knowledge.likes


@pytest.mark.parametrize(
    "planner", [FakeLanguageModel(RuntimeError("no planner")), CuedLanguageModel({"": "a " * 500})]
)
@in_virtual_time
async def test_nothing_waits_for_the_planner_and_the_rules_stand_in(planner):
    async with lesson(ITEMS, planner=planner, adapt=True) as rig:
        for number in range(4):
            await rig.say(Progress.of(rig.log).question(LESSON).answer)
            assert rig.events(TurnTimed)[-1].stages_ms["first_sound"] < 700, number
        assert latest(rig)[0] == "challenge" and not rig.warnings
        assert easy_wins(list(rig.log))[0] == 0


@in_virtual_time
async def test_a_struggling_child_gets_more_practice_and_then_an_easy_win_but_the_lesson_ends():
    async with lesson(ITEMS, adapt=True) as rig:
        while rig.view.phase != "finished":
            await answer(rig, off_by=1)
            await answer(rig)
        paces = [opened.pace for opened in rig.events(QuestionOpened)]
        assert paces[:4] == ["move", "stay", "easy", "move"] and len(paces) <= 2 * len(ITEMS)
        asked = [opened.text for opened in rig.events(QuestionOpened) if opened.draw]
        assert len(set(asked)) == len(asked) and "plenty for today" in rig.heard[-1]


@in_virtual_time
async def test_a_tired_child_may_get_a_game_and_an_early_end():
    async with lesson(ITEMS, planner=(planner := CuedLanguageModel({})), adapt=True) as rig:
        planner.by_cue = {" stop": "expect right\nthen stop", " game": "expect right\nthen game"}
        for _ in range(4):
            await answer(rig)
        await asyncio.sleep(22)
        await answer(rig)
        assert [opened.pace for opened in rig.events(QuestionOpened)].index("game") == 5
        await answer(rig)
        await asyncio.sleep(22)
        await answer(rig)
        assert rig.view.phase == "finished" and "plenty for today" in rig.heard[-1]


@in_virtual_time
async def test_mastery_and_level_carry_over_for_that_child_alone_and_void_answers_do_not_count(home):
    with closing(Store(home / "log.db", pytest.fail)) as store:
        async with lesson(
            ITEMS, adapt=True, log=SignIn(store, Settings(child="Ada")).next_sitting().log
        ) as rig:
            await rig.say("four", "four, no, five", samples=[*voiced(0.4), *quiet(0.8), *voiced(0.5)])
            for _ in range(6):  # one goes on "How did you work it out?"
                await answer(rig)
        knowledge = SignIn(store, Settings(child=" ADA")).next_sitting().knowledge
        assert (
            knowledge == Learner.of(rig.log).knowledge and knowledge.skills["adding"].last == ("right",) * 5
        )
        assert SignIn(store, Settings(child="Bo")).next_sitting().knowledge == Knowledge()
    async with lesson(ITEMS, adapt=True, knowledge=knowledge) as rig:
        assert latest(rig)[2] == knowledge.levels["test"] - 1 > 0


@pytest.mark.parametrize(("mode", "is_remembered"), [("home", True), ("school", False)])
@in_virtual_time
async def test_a_child_with_no_name_is_remembered_only_at_home(home, mode, is_remembered):
    with closing(Store(home / "log.db", pytest.fail)) as store:
        async with lesson(log=SignIn(store, Settings(mode=mode)).next_sitting().log) as rig:
            await rig.say("seven")
        assert bool(SignIn(store, Settings(mode=mode)).next_sitting().knowledge.skills) == is_remembered


@in_virtual_time
async def test_a_turn_is_replayed_with_what_was_behind_it_and_rerun_without_its_plan():
    converser = CuedLanguageModel({"right": "praise You were careful."})
    async with planning("expect right\nthen challenge", converser=converser) as rig:
        await answer(rig)
    events = list(rig.log)
    _, turn = turns_in(events)
    shown = "\n".join([*told(events[turn.start :], in_full=True), *summary(events)])
    for part in ("Child: 5", "Tutor*: You were careful.", "under plan 1", "Now: adding | apples | right"):
        assert part in shown
    moves = moves_for(LESSON, events[: turn.start], events[turn.start :])
    planned, unplanned = [await lines_of(move, rig.harness.converser) for move in moves.values()]
    assert planned[-1] == "What is seven plus four?" and unplanned[-1] == "What is 4 plus 2?"
