"""Every bundled lesson, played to its end by a child who is right, one who is wrong and one who is silent."""

import re
from collections import Counter

import pytest

from edge_tutor.classroom.library import all_lessons, lesson_files
from edge_tutor.dialogue import moves
from edge_tutor.dialogue.proofreading import checked_lesson
from edge_tutor.dialogue.validation import gives_away
from edge_tutor.log import events as log
from edge_tutor.reports.dry_run import DryRun
from edge_tutor.teaching.comprehension.ideas import ideas_in
from edge_tutor.teaching.comprehension.lookup import look_up
from edge_tutor.teaching.comprehension.passage import story_in
from edge_tutor.teaching.lesson import GRADES
from edge_tutor.teaching.makers.catalogue import catalogue
from edge_tutor.teaching.progress import WORK_THROUGH

LESSONS = all_lessons(pytest.fail)
MOST_TURNS = 400

every_lesson = pytest.mark.parametrize("name", LESSONS)


def turns(name, move_for):
    """The script before each turn, and what was then said."""
    run = DryRun(LESSONS[name], seed=len(name))
    for _ in range(MOST_TURNS):
        context = run.context
        if context.progress.phase == "finished":
            return
        assert context.progress.is_open
        said = [segment.text for segment, _ in run.perform(move_for(run, context)) if segment.text]
        assert said and not re.search(r"[{}]|\bNone\b(?!\s|\.)", " ".join(said))
        yield context, said
    pytest.fail("The lesson never ends.")


def test_each_grade_has_six_lessons_in_each_subject_and_there_are_twenty_stories():
    taught = Counter((each.about, each.grade) for each in LESSONS.values() if not each.is_a_story)
    assert min(taught[subject, grade] for subject in ("maths", "reading") for grade in GRADES) >= 6
    assert sum(each.is_a_story for each in LESSONS.values()) >= 20


@every_lesson
def test_it_passes_its_check_and_teaches_before_it_tests(name):
    lesson = checked_lesson(lesson_files()[name], ids=LESSONS)
    if lesson.placement:
        return
    assert lesson.grade and lesson.subject and (lesson.standards or lesson.grade == "PK")
    assert all(GRADES.index(LESSONS[need].grade) <= GRADES.index(lesson.grade) for need in lesson.needs)
    last = next(item for item in reversed(lesson.items) if not item.talk)
    assert last.make and catalogue()[last.make].rules
    before = lesson.items[: next(at for at, item in enumerate(lesson.items) if item.is_a_test)]
    if lesson.is_a_story:
        assert before and (lesson.phonics or not any(item.read for item in lesson.items))
    else:
        # A warm-up on what is known may come first.
        shown = next(at for at, item in enumerate(lesson.items) if item.example)
        shared = next(at for at, item in enumerate(lesson.items) if item.together)
        tests = [at for at, item in enumerate(lesson.items) if item.is_a_test]
        assert shown < shared < tests[2]


@every_lesson
def test_a_child_who_is_always_right_is_never_helped(name):
    played = list(turns(name, lambda run, context: moves.answer(context, run.right_answer())))
    assert 5 <= len(played) <= 20 and not any(context.progress.rung for context, _ in played)


@every_lesson
def test_a_child_who_is_always_wrong_is_told_nothing_early_and_still_gets_to_the_end(name):
    for context, said in turns(name, lambda run, context: moves.answer(context, run.wrong_answer())):
        question = context.question
        if (
            context.progress.rung + 1 < WORK_THROUGH
            and not LESSONS[name].placement
            and question.skill != "story"
        ):
            asks = [question.spoken, question.step and question.step.spoken]
            asks += [line.text for line in question.scaffold[-1:]]
            assert not [line for line in said if line not in asks and gives_away(line, question)], (
                question.spoken
            )


@every_lesson
def test_a_silent_child_is_nudged_then_waited_for_and_can_finish_by_touch_alone(name):
    def move_for(run, context):
        if context.progress.phase == "paused":
            run.events.append(tap := log.ChildTapped(control="resume"))
        elif context.learner.asked == first_asked.setdefault("at", context.learner.asked) and not is_back(
            run
        ):
            return moves.silence(context)
        elif run.board.piece and run.board.piece.is_task:
            tap = log.ChildTapped(control="built", value=context.asking.answer)
        elif run.board.choices:
            tap = log.ChildTapped(control="choice", value=context.asking.right_tap)
        else:
            assert context.asking.kind == "read" or context.asking.taps
            tap = log.ChildTapped(control="help")
        return moves.tap(context, tap)

    def is_back(run):
        return log.Resumed() in run.events

    first_asked = {}
    phases = [context.progress.phase for context, _ in turns(name, move_for)]
    assert phases[:5] == ["lesson"] * 3 + ["paused", "lesson"]


@pytest.mark.parametrize("name", [name for name, lesson in LESSONS.items() if lesson.is_a_story])
def test_a_story_has_something_to_talk_about_and_each_written_reply_can_be_reached(name):
    story, talks = story_in(LESSONS[name]), [item for item in LESSONS[name].items if item.talk]
    assert talks and story.written
    for item in talks:
        assert all(at in ideas_in(idea, item.ideas, item.talk) for at, idea in enumerate(item.ideas))
    for written in story.written:
        assert look_up(written.asked, story, written.page + 1).text == written.reply, written.asked
