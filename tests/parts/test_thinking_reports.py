"""What an adult sees of a child's thinking: disputed marks, strategies, words and kept questions."""

import gzip
import html
import io
from contextlib import closing

import pytest

from edge_tutor.classroom.deletion import delete_child
from edge_tutor.log import events as log
from edge_tutor.log.erasure import erasures
from edge_tutor.reports import replay
from edge_tutor.reports.budgets import Budgets
from edge_tutor.reports.glance import QUESTIONS_SHOWN, glance
from edge_tutor.reports.thinking import NOT_COUNTED, NOTED, STRATEGY_NAMES, note_on
from edge_tutor.reports.trace import headline, traced
from edge_tutor.reports.transcript import transcript
from edge_tutor.safeguarding.records import Records
from edge_tutor.safety.classifier import Verdict
from edge_tutor.storage.children.knowledge import correct, knowledge_of
from edge_tutor.storage.children.summary import summaries
from edge_tutor.storage.store import Store
from edge_tutor.storage.transfer.merging import merge
from edge_tutor.storage.transfer.progress_file import write_progress
from tests.support.fakes import FakeClassifier
from tests.support.rig import lesson
from tests.support.school import enrol, files_holding, school, store, teach, teacher
from tests.support.virtual_time import in_virtual_time

__all__ = ["school", "store", "teacher"]

THINKING = (
    log.ShowedWorking(steps=("4 + 1 = 5", "5 + 2 = 7"), is_true=True),
    log.AskedIfAnswer(value="5"),
    log.ThinkingAsked(text="How did you work it out?"),
    log.StrategyUsed(strategy="count_on", skill="adding"),
    log.StrategyOffered(strategy="make_ten", skill="adding"),
    log.WordExplained(word="altogether"),
    log.SlowedDown(),
)


def asks(text):
    spoke = log.ChildSpoke(text=text, confidence=1, intent="curious_question")
    return spoke, log.Judged(level="safe"), log.QuestionKept(), log.TutorSpoke(text="I wonder.", by="author")


def disputed(store, child):
    sitting = teach(store, child, "r", ends=False)
    sitting.append(
        log.QuestionOpened(item=1, text="What is 4 plus 3?", skill="adding"),
        log.Graded(answer="11", right=False, words_correct_per_minute=9),
        log.HelpGiven(rung=1),
        log.MarkDoubted(),
        log.Graded(answer="7", right=True),
    )
    return sitting


def kept(store):
    return [(each.child.name, each.text) for each in glance(store, 7).questions]


def test_a_disputed_mark_is_not_counted_until_the_teacher_settles_it(store):
    disputed(store, ada := enrol(store, "Ada"))
    (sitting,) = store.sittings()
    (mark,) = (line for line in transcript(store, sitting) if line.is_in_doubt)
    assert mark.text == "11" and not summaries(store, ada.id)[0].reading_rates
    for correction, more in (
        ("as heard", ()),
        ("wrong", ("wrong",)),
        ("right", ("right",)),
        ("no answer", ()),
    ):
        correct(store, sitting, mark.position, correction)
        (standing,) = glance(store, 7).standings
        assert knowledge_of(store, ada.id).skills["adding"].last == ("right", *more)
        assert (standing.right, standing.tries) == (1 + more.count("right"), 1 + len(more))


def test_a_step_that_the_teacher_corrects_is_still_only_a_step(store):
    teach(store, enrol(store, "Ada"), "r", ends=False).append(
        log.QuestionOpened(item=1, text="What is 8 plus 5?", skill="adding"),
        log.Graded(answer="30", right=False, of_step=True),
    )
    (sitting,) = store.sittings()
    correct(store, sitting, max(store.standing(sitting, ["graded"])), "right")
    step = store.corrected(sitting, ["graded"])[-1]
    assert step.right and step.of_step


def test_it_all_goes_to_another_device_in_a_file_that_an_earlier_release_knows_for_newer(store, tmp_path):
    disputed(store, ada := enrol(store, "Ada")).append(*THINKING, *asks("why is the sea salty"))
    write_progress(store, [ada], file := io.BytesIO())
    assert b',1,"{' not in gzip.decompress(file.getvalue())  # no event claims the first version
    with closing(Store(tmp_path / "other" / "log.db", pytest.fail)) as other:
        merge(other, io.BytesIO(file.getvalue()))
        assert knowledge_of(other, ada.id) == knowledge_of(store, ada.id)
        assert summaries(other, ada.id) == summaries(store, ada.id) and kept(other) == kept(store) != []


def test_kept_questions_come_newest_first_and_go_with_their_words_or_their_child(store, home):
    ada, bo = enrol(store, "Ada"), enrol(store, "Bo")
    teach(store, bo, "r", ends=False).append(*asks("do fish sleep"))
    sitting = teach(store, ada, "r", ends=False)
    sitting.append(*asks("what is the moon made of"), *asks("why do people shout"))
    assert [name for name, _ in kept(store)] == ["Ada", "Ada", "Bo"] and "shout" in kept(store)[0][1]

    sitting.erase(erasures(list(sitting), 0, ["why do people shout"]))
    assert kept(store) == [("Ada", "what is the moon made of"), ("Bo", "do fish sleep")]
    assert sum(line.kind == "note" for line in transcript(store, store.open_sitting)) == 1
    delete_child(store, home, bo.id, Records(home))
    assert len(kept(store)) == 1 and not files_holding(home, "shout", "fish sleep")


@in_virtual_time
async def test_a_live_lessons_kept_question_and_disputed_mark_reach_the_reports(home):
    question, protest = "why do owls stay up at night", "i did not say that"
    verdicts = {
        question: Verdict("safe", intent="curious_question"),
        protest: Verdict("safe", act="misheard"),
    }
    with closing(Store(home / "log.db", pytest.fail)) as store:
        sitting = store.new_sitting(enrol(store, "Ada").id)
        async with lesson(log=sitting, classifier=FakeClassifier(verdicts)) as rig:
            for said in (question, "two", protest, "seven"):
                await rig.say(said)
        assert kept(store) == [("Ada", question)] and glance(store, 7).standings[0].tries == 0
        assert [line.text for line in transcript(store, store.open_sitting) if line.is_in_doubt] == ["2"]


@in_virtual_time
async def test_no_note_shows_where_the_words_before_a_disclosure_were(home):
    verdicts = {
        "he talks too fast and shouts": Verdict("safe", act="slower"),
        "he did it when I got up to eleven": Verdict("safe", act="working"),
        "my dad hits me": Verdict("flag", "hurt_by_someone"),
    }
    with closing(Store(home / "log.db", pytest.fail)) as store:
        sitting = store.new_sitting(enrol(store, "Ada").id)
        async with lesson(log=sitting, classifier=FakeClassifier(verdicts)) as rig:
            *earlier, last = verdicts
            for said in earlier:
                await rig.say(said)
            assert rig.events(log.SlowedDown) and rig.events(log.AskedIfAnswer)
            await rig.say(last)
        assert not any(map(note_on, store.events(store.open_sitting)))


def test_the_pages_show_it_and_a_childs_words_stay_text(teacher, store):
    sitting = disputed(store, ada := enrol(store, "Ada"))
    sitting.append(*THINKING, log.ChildSpoke(text="i love owls", confidence=1))
    for number in range(QUESTIONS_SHOWN + 1):
        sitting.append(*asks(f"<b>why {number}</b>"))
    link = f"/child/{ada.id}/lesson/{store.open_sitting}"
    of_class, of_child, of_lesson = (teacher.get(path).text for path in ("", f"/child/{ada.id}", link))
    for page in (of_class, of_child):
        assert page.count("&lt;b&gt;why") == QUESTIONS_SHOWN and f"The newest {QUESTIONS_SHOWN}" in page
        assert f"{link}#note-" in page and "1 of 1" in page
    assert all(
        part in of_child for part in ("Counting on", "suggested making ten", "altogether", "Likes owls")
    )
    assert all(note in html.unescape(of_lesson) for note in (f"11: {NOT_COUNTED}", *map(note_on, THINKING)))
    assert "<b>why" not in of_class + of_child + of_lesson


def test_a_replay_and_a_trace_tell_of_every_new_event():
    events = [*asks("why")[:3], *THINKING, log.MarkDoubted()]
    assert {each.type for each in events} >= set(NOTED) and len(
        list(replay.told(events, in_full=False))
    ) == 10
    assert set(STRATEGY_NAMES) == set(log.Strategy.__args__)
    (turn,) = traced([*asks("why"), log.TurnTimed(stages_ms={"first_sound": 400})])
    assert headline(turn, Budgets.read(None)) == "Turn 1, talk (question kept): 400 ms."


@pytest.mark.parametrize(
    ("model_words", "line", "credit"),
    [
        (2, "Tutor*: You counted so well.  [2 of 4 words]", "2 of the 5"),
        (0, "Tutor: You", "0 of the 5"),
        (None, "Tutor*: You", "not counted"),
    ],
)
def test_a_model_is_credited_with_words_and_not_lines(model_words, line, credit):
    spoke = log.TutorSpoke(text="You counted so well.", by="model", model_words=model_words)
    events = [log.TutorSpoke(text="Yes!", by="author"), spoke]
    assert line in "\n".join(replay.told(events, in_full=False))
    assert f"Words that a model chose: {credit}" in "\n".join(replay.summary(events))
