"""Teaching before testing, makers' levels, games, choices, review, placement and what comes next."""

import pytest

from edge_tutor.classroom.library import all_lessons
from edge_tutor.dialogue import moves
from edge_tutor.dialogue.leading import Example, Game, SoundOut, Teach, Together
from edge_tutor.dialogue.showing import SHOWINGS
from edge_tutor.dialogue.vocabulary import VOCABULARY
from edge_tutor.log import events as log
from edge_tutor.reports.dry_run import DryRun
from edge_tutor.teaching.curriculum import in_teaching_order, suggested
from edge_tutor.teaching.grading import Attempt
from edge_tutor.teaching.learner import Learner
from edge_tutor.teaching.lesson import GRADES, Lesson
from edge_tutor.teaching.makers.catalogue import catalogue
from tests.support.rig import lesson
from tests.support.virtual_time import in_virtual_time

COUNT = {"make": "count things"}
FEED = {"make": "feed the animals"}
PAGE = {"read": "The cat sat on a red mat.", "scene": "home, big cat on bed"}


def run_of(*items, knowledge=None, seed=0, day=0, **keys):
    return DryRun(Lesson(title="Test", items=items, **keys).in_full(), knowledge, seed=seed, day=day)


def play(run, answer=None):
    return list(run.transcript(answer or run.right_answer))


def opened(run):
    return [event for event in run.events if isinstance(event, log.QuestionOpened)]


def known_after(run):
    return Learner.of(run.events).knowledge


def test_only_what_the_child_does_alone_counts_towards_mastery():
    run = run_of({"say": "We count."}, COUNT | {"example": True}, COUNT | {"together": True}, COUNT)
    said = play(run)
    acted = [event.line for event in run.events if isinstance(event, log.Acted)]
    assert acted == ["teach", "example", "together"] and sum(line.startswith("Child") for line in said) == 2
    assert known_after(run).skills["count things"].last == ("right",)


def test_each_sitting_gets_fresh_questions_and_none_comes_twice_running():
    runs = [run_of({"make": "add within twenty", "times": 6}, seed=seed) for seed in range(5)]
    for run in runs:
        play(run)
        assert len({each.key for each in opened(run)}) == 6
    assert len({tuple(each.key for each in opened(run)) for run in runs}) == 5


def test_a_child_who_masters_a_level_goes_up_and_one_who_struggles_goes_down():
    quick = run_of(COUNT | {"times": 8}, adapt=True)
    play(quick)
    assert opened(quick)[-1].recipe.level > 1
    slow = run_of(COUNT | {"times": 4, "level": 2}, adapt=True)
    play(slow, lambda: slow.right_answer() if slow.context.progress.rung else slow.wrong_answer())
    assert {each.recipe.level for each in opened(slow) if each.pace == "easy"} == {1}


def test_a_game_has_its_rules_said_once():
    said = " ".join(line.removeprefix("Tutor: ") for line in play(run_of(COUNT, FEED | {"times": 3})))
    assert said.count(catalogue()["feed the animals"].rules[:20]) == 1


@pytest.mark.parametrize(("chosen", "counted"), [("rockets", "rockets"), ("cats", "cats"), ("milk", "ducks")])
def test_what_the_child_chooses_is_what_they_count(chosen, counted):
    run = run_of({"choose": "ducks, rockets"}, COUNT | {"times": 2})
    run.perform(moves.answer(run.context, Attempt(chosen)))
    assert [group.name for group in run.board.groups] == [counted]
    assert not any(isinstance(event, log.Graded) for event in run.events)


def test_a_mastered_skill_comes_back_at_growing_intervals_and_sooner_after_a_miss():
    first = run_of(COUNT | {"times": 4})
    play(first)
    knowledge, reviewed = known_after(first), []
    for day in range(1, 19):
        run = run_of(
            {"ask": "2 + 2", "answer": "4"}, knowledge=knowledge, day=day, adapt=True, intro="Adding."
        )
        if opened(run)[0].pace == "review":
            reviewed.append(day)
            run.perform(moves.answer(run.context, run.wrong_answer() if day == 15 else run.right_answer()))
        play(run)
        assert sum(event == log.TutorSpoke(text="Adding.", by="author") for event in run.events) == 1
        knowledge = known_after(run)
    assert reviewed == [1, 3, 7, 15, 16, 18]


@pytest.mark.parametrize("subject", ["maths", "reading"])
@pytest.mark.parametrize("first_unknown", range(len(GRADES) + 1))
@pytest.mark.parametrize("fluke", [None, "slip", "guess"])
def test_a_placement_is_short_marks_nothing_wrong_and_survives_one_fluke(subject, first_unknown, fluke):
    lessons, flukes = all_lessons(pytest.fail), [fluke]
    placement = next(each for each in lessons.values() if each.placement and each.about == subject)
    run = DryRun(placement)

    def answer():
        knows = GRADES.index(placement.items[run.context.progress.item].grade) < first_unknown
        if flukes == ["slip" if knows else "guess"]:
            knows = not knows
            flukes.clear()
        return run.right_answer() if knows else run.wrong_answer()

    play(run, answer)
    knowledge, grade = known_after(run), GRADES[min(first_unknown, len(GRADES) - 1)]
    assert knowledge.placed == {subject: grade} and len(opened(run)) <= 10
    assert not any(isinstance(event, log.HelpGiven) for event in run.events)
    name = next(name for name, each in lessons.items() if each is placement)
    next_up = [lessons[each] for each in suggested(lessons, knowledge.but(finished=(name,)))]
    assert next(each.grade for each in next_up if each.about == subject) == grade


def test_following_the_suggestions_takes_in_every_lesson_after_all_that_it_needs():
    lessons, finished = all_lessons(pytest.fail), ()
    while new := [
        name for name in suggested(lessons, log.Knowledge(finished=finished)) if name not in finished
    ]:
        assert all(set(lessons[name].needs) <= set(finished) for name in new)
        finished += tuple(new)
    assert set(finished) == set(lessons)


def test_a_child_who_is_stuck_steps_back_to_what_the_lesson_needs():
    def of(grade, needs=()):
        return Lesson(title="Test", grade=grade, needs=needs, items=[COUNT])

    lessons = in_teaching_order({"a": of("1", "c"), "b": of("1", "a"), "c": of("K"), "loop": of("2", "loop")})
    assert list(lessons) == ["c", "a", "b", "loop"]
    placed = log.Knowledge(placed={"maths": "1"})
    assert suggested(lessons, placed) == ["a"] and suggested(lessons, placed.but(stuck_in="a")) == ["c"]


def test_there_are_thirty_actions_and_eight_games_and_each_is_used():
    kinds = (*VOCABULARY, *SHOWINGS, Teach, Example, Together, Game, SoundOut)
    assert len({kind.name() for kind in kinds}) >= 30
    used = {item.make for each in all_lessons(pytest.fail).values() for item in each.items}
    assert used >= set(catalogue()) and sum(bool(maker.rules) for maker in catalogue().values()) >= 8


@in_virtual_time
async def test_a_task_is_answered_by_building_and_counting_aloud_meanwhile_is_no_answer():
    async with lesson([FEED, COUNT]) as rig:
        answer = log_question(rig).answer
        await rig.say(answer)
        assert rig.heard and not rig.events(log.Graded)
        await rig.tap("thing", "baskets:1")
        await rig.say("one, two")
        assert not rig.heard
        await rig.tap("built", "<b>")
        await rig.tap("built", "99")
        await rig.tap("built", answer)
        assert [graded.right for graded in rig.events(log.Graded)] == [False, True]
        await rig.tap("built", "3")  # there is nothing to build now
        assert len(rig.events(log.Graded)) == 2


def log_question(rig):
    return rig.session._context(rig.log, None).question


@in_virtual_time
async def test_a_tapped_word_is_sounded_out_on_its_page_and_the_try_is_no_longer_unaided():
    async with lesson([PAGE, {"read": "pig"}]) as rig:
        page = rig.view.board
        await rig.tap("word", "red")
        assert "red" in rig.heard[-1].lower() and rig.view.board == page
        boxes = [view.board for _, view in rig.views if view.board.tiles]
        assert [tile.letters for tile in boxes[0].tiles] == ["r", "e", "d"] and boxes[0].piece == page.piece
        await rig.say(PAGE["read"])
        assert Learner.of(rig.log).skill("sentence").last == ("helped",)
        await rig.tap("word", "pig")
        assert rig.heard and "pig" not in " ".join(rig.heard).lower()


@in_virtual_time
async def test_a_page_that_the_tutor_reads_has_a_time_for_each_word():
    async with lesson([{"say": "A hippopotamus sat.", "scene": "pond, hippo"}, PAGE]) as rig:
        view = next(view for _, view in rig.views if view.caption == "A hippopotamus sat.")
        start, second, third, end = view.word_ms
        assert (start, end) == (0, 900) and third - second > 2 * (end - third) and len(view.board.words) == 3


def test_teaching_that_was_cut_short_is_said_again_from_that_line():
    run = run_of(COUNT, {"say": "First idea."}, {"say": "Second idea."}, COUNT)
    move = moves.answer(run.context, run.right_answer())
    cut = next(at for at, segment in enumerate(move.closing) if segment.text == "Second idea.")
    run.perform(type(move)(move.facts, move.opening, None, move.closing[: cut + 1]))
    resumed = [
        segment.text for segment, _ in run.perform(moves.tap(run.context, log.ChildTapped(control="resume")))
    ]
    assert "Second idea." in resumed and "First idea." not in resumed
