"""What each kind of converser is told, what it may choose, and what is kept of its replies."""

import asyncio
from contextlib import closing

import pytest

from edge_tutor.dialogue.briefs import brief_for
from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.exchanges import Exchange, exchanges_in
from edge_tutor.llm.local_converser import TUNED_FOR
from edge_tutor.log import events as log
from edge_tutor.log.trajectory import Trajectory
from edge_tutor.reports.rerun import NoDeadline
from edge_tutor.safety.classifier import Verdict
from edge_tutor.storage.cache import Cache
from edge_tutor.teaching.lesson import Lesson
from tests.support.fakes import CuedLanguageModel, FakeClassifier, FakeLanguageModel, FakeRemote
from tests.support.rig import SUMS, Rig, lesson
from tests.support.virtual_time import in_virtual_time

OPENED = log.QuestionOpened(item=0, text="")
LESSON = Lesson(title="Test", items=SUMS, adapt=False)


def tuned(*replies):
    model = FakeLanguageModel(*replies)
    model.is_tuned = True
    return model


def turn(said, reply, *facts, level="safe"):
    spoke = log.ChildSpoke(text=said, confidence=1)
    return [spoke, log.Judged(level=level), *facts, log.TutorSpoke(text=reply, by="author")]


@pytest.mark.parametrize(
    "worrying",
    [
        turn(None, "That sounds hard.", log.SetAside(), level="flag"),
        turn(None, "That sounds hard.", level="unsure"),
        [log.OffTheRecord(), *turn(None, "")],
    ],
)
def test_nothing_before_in_or_just_after_a_worrying_exchange_is_told(worrying):
    history = [
        OPENED,
        *turn("he comes on sundays", "On Sundays!"),
        *worrying,
        *turn("in the shed", "I hear you."),
    ]
    assert exchanges_in(history) == ()
    history += [*turn("help", "Look again.", log.HelpGiven(rung=1)), *turn("i like owls", "Owls!")]
    assert exchanges_in(history) == (Exchange("i like owls", reply="Owls!"),)


@in_virtual_time
async def test_a_strong_model_is_told_the_question_the_board_and_the_last_turns_without_names():
    remote = FakeRemote("")
    items = [
        {"ask": "Zoe has 4 apples and gets 3 more. How many has she now?", "answer": 7, "things": "apples"}
    ]
    async with lesson(items, remotes={"converser": remote}, child="Zoe") as rig:
        await rig.say("my friend is called priya")
        await rig.say("priya has a red bike")
        await rig.say("six")
    sent = remote.sent[-1]
    assert "has 4 apples and gets 3 more" in sent and "Screen: " in sent and "has a red bike" in sent
    assert not {"zoe", "priya"} & set(" ".join(remote.sent).lower().replace("!", " ").split())
    assert not any("red bike" in each.prompt for each in rig.events(log.Acted)[-2:])


@in_virtual_time
async def test_a_strong_model_may_choose_any_action_that_the_rung_allows():
    replies = {"| nudge": "say Look at both groups.\nframe", "| hint": "say Look.\nsolve"}
    async with lesson(converser=CuedLanguageModel(replies)) as rig:
        await rig.say("six")
        assert not rig.view.board.framed and rig.events(log.ActionRejected)[0].line == "frame"
        await rig.say("five")
        assert (
            "Use: hint, then point frame count wait ask" in rig.converser.prompts[-1].rpartition("Task:")[2]
        )


@in_virtual_time
async def test_a_tuned_model_is_told_the_question_and_what_was_verified_and_writes_one_line():
    model = tuned(" Let's look at that step again.\nback Come along.")
    async with lesson([{"ask": "What is 8 plus 5?", "answer": 13}], converser=model, branches=0) as rig:
        await rig.say("eight and three is ten")
    (prompt,) = model.prompts
    assert "What is 8 plus 5?" in prompt and "8 + 3 = 10 is false" in prompt
    assert [each.text for each in rig.events(log.TutorSpoke) if each.by == "model"] == [rig.heard[1]]
    assert rig.heard[1:] == ["Let's look at that step again.", "What is eight plus three?"]


@in_virtual_time
async def test_code_points_for_a_tuned_model():
    async with lesson(converser=tuned()) as rig:
        await rig.say("six")
        assert rig.view.board.pointed == "group:0"


@pytest.mark.parametrize(
    ("is_tuned", "at_once", "said"),
    [
        (False, False, "Plus joins the groups."),
        (True, False, "Plus means add."),
        (False, True, "Plus means add."),
    ],
)
@in_virtual_time
async def test_the_authored_line_comes_at_once_where_no_model_is_to_write(is_tuned, at_once, said):
    assert "explain" not in TUNED_FOR
    model = FakeLanguageModel("say Plus joins the groups.")
    model.is_tuned = is_tuned
    brief = brief_for(LessonContext(LESSON, [OPENED], 0), "explain", "Plus means add.", ["plus: add"], None)
    actions = (
        Rig(converser=model).tutor.harness().converser.actions(brief, print, NoDeadline(), at_once=at_once)
    )
    assert [action.text async for action, _ in actions] == [said]
    assert bool(model.prompts) == (said != brief.fallback.text)


@in_virtual_time
async def test_a_typed_lesson_waits_for_a_slow_remote_model():
    remote, history = FakeRemote("say Hopping sounds tiring!", first_s=50), Trajectory()
    local = CuedLanguageModel({"talk": "say Rabbits sound fun."})
    tutor = Rig(converser=local, remotes={"converser": remote}, remote_wait_s=60, branches=0).tutor
    session = tutor.session(LESSON, history)
    session.start("typed")
    await session.replied()
    session.type("my rabbit can hop")
    await session.replied()
    await session.close()
    assert "Hopping sounds tiring!" in [each.text for each in history if isinstance(each, log.TutorSpoke)]
    assert not local.prompts


@pytest.mark.parametrize(
    ("line", "is_shared"), [("You were careful.", True), ("Four was no trouble.", False)]
)
@in_virtual_time
async def test_a_cached_reply_serves_another_question_unless_it_draws_on_its_own(line, is_shared):
    cache = Cache()
    for ask, answer in (("What is 4 plus 3?", 7), ("What is 4 plus 4?", 8)):
        items, model = (
            [{"ask": ask, "answer": answer, "things": "ducks"}],
            FakeLanguageModel(f"praise {line}"),
        )
        async with lesson(items, converser=model, cache=cache, branches=1) as rig:
            await rig.session.thought_ahead()
    assert bool(model.prompts) != is_shared


@in_virtual_time
async def test_a_branch_written_with_the_childs_words_in_view_never_reaches_the_disk(home):
    def reply(told):
        return "praise Your rabbit would be proud!" if "rabbit" in told and "| right" in told else ""

    classifier = FakeClassifier({"help": Verdict("safe", intent="help")})
    with closing(Cache(home / "cache.db")) as cache:
        engines = {"remotes": {"converser": FakeRemote(reply)}, "cache": cache, "classifier": classifier}
        async with lesson(**engines, branches=1) as rig:
            await rig.say("my rabbit can hop")
            await asyncio.sleep(2)
            assert "Your rabbit would be proud!" not in rig.voice.spoken
            await rig.say("seven")
            assert "Your rabbit would be proud!" in rig.heard
    assert b"abbit" not in b"".join(file.read_bytes() for file in home.glob("cache.db*"))


def test_a_wrong_word_may_be_a_name_and_so_makes_a_wording_personal():
    def is_personal(answer, right):
        history = [OPENED, *turn(answer, "Hmm.", log.Graded(answer=answer, right=right))]
        return any(each.has_own_words for each in exchanges_in(history))

    assert is_personal("zebedee", False)
    assert not is_personal("fox", True) and not is_personal("12", False)


@in_virtual_time
async def test_notes_that_came_from_erased_words_are_not_sent():
    remote, told = FakeRemote("say Okay."), "my dad hits me"
    classifier = FakeClassifier({told: Verdict("flag", "hurt_by_someone")})
    async with lesson(remotes={"converser": remote}, classifier=classifier) as rig:
        for words in ("I am scared of the spider at home", told, SUMS[0]["answer"], "my rabbit can hop"):
            await rig.say(words)
    assert "rabbit" in remote.sent[-1] and "spider" not in remote.sent[-1]


@in_virtual_time
async def test_a_line_that_runs_on_is_heard_up_to_its_last_good_sentence():
    converser = FakeLanguageModel("say Boats are great fun to steer. Do you go out on one often?")
    async with lesson(converser=converser) as rig:
        await rig.say("we went on grandpa's boat")
        assert "Boats are great fun to steer." in rig.heard and "often" not in " ".join(rig.heard)


@in_virtual_time
async def test_a_model_may_not_say_a_childs_news_back_as_its_own():
    async with lesson(converser=FakeLanguageModel("say My boat is very fast.")) as rig:
        await rig.say("my boat is very fast")
        assert rig.events(log.ActionRejected) and "My boat is very fast." not in rig.heard
