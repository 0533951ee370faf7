"""What is learnt of a child from their talk, what is carried to the next day, and what is done with it."""

import random

import pytest

from edge_tutor.dialogue import explaining, moves
from edge_tutor.dialogue.move import Move
from edge_tutor.dialogue.reminding import word_reminder
from edge_tutor.english.numbers import numbers_in
from edge_tutor.log import events as log
from edge_tutor.reports.dry_run import DryRun
from edge_tutor.teaching import needs
from edge_tutor.teaching.learner import LASTING, Learner
from edge_tutor.teaching.lesson import Lesson
from edge_tutor.teaching.pictures import PICTURES
from edge_tutor.teaching.tastes import tastes_in

SUMS = [{"ask": f"What is {n} plus 2?", "answer": n + 2, "things": "spiders"} for n in (3, 4, 5, 6, 7) * 2]
LESSON = Lesson(title="Sums", items=SUMS, adapt=True)
OPENED = log.QuestionOpened(item=0, text="What is 4 plus 3?", skill="adding", stretch=1)
RIGHT, WRONG = log.Graded(answer="7", right=True), log.Graded(answer="6", right=False, mistake="skipped some")
HELP, DOUBT = log.HelpGiven(rung=1), log.MarkDoubted()


def says(text="something", **read_as):
    return log.ChildSpoke(text=text, confidence=1, **read_as)


def taught(knowledge=None, remarks=None, misses=(), lesson=LESSON):
    """`remarks` and `misses` are by question, from 1."""
    day = DryRun(lesson, knowledge, day=1)
    while day.context.progress.phase != "finished":
        asked = day.context.learner.asked
        day.events += filter(None, [(remarks or {}).get(asked)])
        if asked in misses:
            day.perform(moves.answer(day.context, day.wrong_answer()))
        day.perform(moves.answer(day.context, day.right_answer()))
    return day.context.learner.knowledge, [each for each in day.events if each.type == "question_opened"]


def paces(opened):
    return [each.pace for each in opened]


def test_a_doubted_first_try_counts_neither_way_whatever_follows():
    before = Learner().after(OPENED, RIGHT, OPENED)
    for then in ([], [RIGHT], [WRONG, HELP, RIGHT], [WRONG, DOUBT, DOUBT]):
        after = before.after(WRONG, HELP, DOUBT, *then)
        assert (after.knowledge, after.tries) == (before.knowledge, before.tries)
    assert after.doubts == 3 and after.is_in_doubt and not after.after(OPENED).is_in_doubt


@pytest.mark.parametrize(
    ("events", "first_try"),
    [([RIGHT], "right"), ([HELP, WRONG], "helped"), ([WRONG, HELP, WRONG], "skipped some")],
)
def test_a_doubt_undoes_only_the_latest_mark_and_only_a_wrong_one(events, first_try):
    assert Learner().after(OPENED, *events, DOUBT).skill("adding").last == (first_try,)


def test_what_is_carried_rests_on_lasting_events_alone_and_stays_small():
    dice = random.Random(0)
    kinds = [
        lambda: log.LessonStarted(lesson="sums", title="Sums"),
        lambda: log.WordExplained(word=f"word{dice.randrange(99)}"),
        lambda: log.StrategyUsed(strategy=dice.choice(["count_on", "doubles"]), skill="adding"),
        lambda: log.ShowedWorking(steps=("4 + 1 = 5",), is_true=dice.random() < 0.3),
        lambda: says(f"i {dice.choice(['love', 'hate'])} the {dice.choice(list(PICTURES))}"),
        lambda: says(tone=dice.choice(["weary", "anxious"]), act=dice.choice([None, "thinking", "proud"])),
        lambda: dice.choice([OPENED, RIGHT, WRONG, HELP, DOUBT, log.Nudged()]),
        lambda: dice.choice([log.SlowedDown(), log.ChildTapped(control="help"), log.OffTheRecord()]),
    ]
    events = [dice.choice(kinds)() for _ in range(2000)]
    knowledge = Learner.of(events).knowledge
    assert knowledge == Learner().after(*(each for each in events if each.type in LASTING)).knowledge
    assert knowledge.words and knowledge.dislikes and len(knowledge.model_dump_json()) < 1200


@pytest.mark.parametrize(
    ("remark", "likes", "dislikes"),
    [
        ("I just love tigers!", ["tiger"], []),
        ("my puppy is called Rose", ["puppy"], []),
        ("I hate worms but I like snails", ["snail"], ["worm"]),
        ("i don't really like sharks", [], ["shark"]),
        ("i'm not scared of snakes", [], []),
        ("i love my cat but she died", [], ["cat"]),
        ("it looks like a pig", [], []),
        ("my sister loves horses", [], []),
        ("I love Teddy", [], []),
        ("i like it when i can use my hand", [], []),
        ("i love my grandma", [], []),
        ("there are five ducks", [], []),
    ],
)
def test_a_like_needs_more_than_a_mention(remark, likes, dislikes):
    assert tastes_in(remark) == (tuple(likes), tuple(dislikes))


def test_fresh_questions_count_what_they_like_and_not_what_they_dread_on_later_days_too():
    knowledge, opened = taught(remarks={1: says("i hate spiders")})
    assert {each.things for each in opened if each.stretch} == {"apple"}
    knowledge, _ = taught(knowledge, {2: says("owls are my favourite")})
    assert {each.things for each in taught(knowledge)[1] if each.stretch} == {"owl"}
    knowledge, _ = taught(knowledge, {1: says("i don't like owls now"), 2: says("spiders are cool")})
    assert (knowledge.likes, knowledge.dislikes) == ("spider", ("owl",))


def test_a_tired_child_gets_a_game_and_if_that_does_not_help_an_early_end():
    weary = says(tone="weary")
    assert paces(taught(remarks={4: weary})[1]).index("game") == 4
    assert len(taught(remarks={4: weary})[1]) > len(SUMS)
    assert len(taught(remarks={4: weary, 6: weary})[1]) == 6


def test_the_toilet_and_a_long_think_are_not_tiredness():
    think = [log.Nudged(), says(act="thinking"), log.Nudged()]
    assert not Learner().after(OPENED, says(intent="break", act="need"), *think).feelings
    assert Learner().after(OPENED, *think, log.Nudged()).feelings == ["tired"]


def test_a_game_comes_before_they_usually_tire_once_that_is_a_habit():
    knowledge, _ = taught(remarks={7: says(tone="weary")})
    assert "game" not in paces(taught(knowledge)[1])
    knowledge, _ = taught(knowledge, {8: says(tone="weary")})
    opened = taught(knowledge)[1]
    assert paces(opened).count("game") == 1 and paces(opened).index("game") == 6


def test_a_discouraged_child_gets_an_easy_win_after_one_miss_and_an_easy_start_next_time():
    cheerful, opened = taught(misses=[1])
    assert opened[1].pace == "stay" and taught(cheerful)[1][0].stretch == 1
    discouraged, opened = taught(remarks={1: says(act="discouraged")}, misses=[1])
    assert opened[1].pace == "easy" and discouraged.levels == cheerful.levels
    opened = taught(discouraged, misses=[1])[1]
    assert opened[0].stretch == 0 and opened[1].pace == "easy"
    assert taught(taught(discouraged)[0])[1][0].stretch == 1


def test_an_easy_start_reviews_something_mastered_though_it_is_not_due():
    made = Lesson(title="Made", items=[{"make": "count things"}] * 5, adapt=True)
    knowledge, _ = taught(lesson=made)
    assert "review" not in paces(taught(knowledge, lesson=made)[1])
    knowledge, _ = taught(knowledge, {5: says(act="discouraged")}, lesson=made)
    assert paces(taught(knowledge, lesson=made)[1])[:2] == ["review", "move"]


def test_a_lesson_that_does_not_adapt_is_asked_as_listed_however_they_feel():
    remarks = {n: says("i hate spiders", tone="weary") for n in range(9)}
    opened = taught(remarks=remarks, lesson=LESSON.model_copy(update={"adapt": False}))[1]
    assert [(each.text, each.things) for each in opened] == [(item["ask"], "") for item in SUMS]


def test_a_confusion_that_comes_back_is_watched_for_and_gets_a_picture():
    question = DryRun(LESSON).context.question
    once, slip = Learner().after(OPENED, WRONG), log.ShowedWorking(steps=("4 + 1 = 6",), is_true=False)
    assert not needs.is_watched(once, question, "skipped some") and not needs.aid_with_help(once, question)
    assert needs.is_watched(once.after(OPENED, WRONG), question, "skipped some")
    assert needs.aid_with_help(once.after(slip, slip), question) == "frame"
    assert not needs.aid_with_help(once.after(slip, slip, slip.but(is_true=True)), question)


def test_a_word_that_they_asked_about_is_explained_once_more_on_a_later_day():
    lesson = Lesson(title="Sums", items=[{"ask": "What is 6 times 7?", "answer": 42}])
    day = DryRun(lesson)
    day.perform(explaining.meaning(day.context, "what does times mean"))
    assert not word_reminder(day.context)
    day = DryRun(lesson, day.context.learner.knowledge)
    said = " ".join(segment.text for segment, _ in day.perform(Move(opening=word_reminder(day.context))))
    assert "times" in said.lower() and 42 not in numbers_in(said)
    assert not word_reminder(DryRun(lesson, day.context.learner.knowledge).context)


def test_a_word_that_the_question_tests_gets_no_reminder():
    lesson = Lesson(title="Words", items=[{"ask": "What does enormous mean?", "answer": "big"}])
    assert not word_reminder(DryRun(lesson, log.Knowledge(words=("enormous",))).context)


def test_a_model_is_told_of_the_child_with_no_number_and_no_remark_that_a_flag_may_have_erased():
    question = DryRun(LESSON).context.question
    assert not needs.about_the_child(Learner(), question)
    used = log.StrategyUsed(strategy="make_ten", skill="adding")
    learner = Learner().after(OPENED, says("i love my 3 frogs", tone="weary"), says("seven"), RIGHT, used)
    told = needs.about_the_child(learner, question)
    assert "seems tired" in told and "likes frogs" in told and "strategy" in told and not numbers_in(told)
    assert learner.conversation.remarks == ("i love my 3 frogs",)
    assert not learner.after(says(None)).conversation.remarks
