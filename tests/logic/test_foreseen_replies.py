"""Written replies to foreseen remarks: when they are said, and that each can be."""

import pytest

from edge_tutor.english.text import words
from edge_tutor.log import events as log
from edge_tutor.safety.classifier import Verdict
from edge_tutor.teaching.makers.catalogue import catalogue, made
from edge_tutor.teaching.methods.features import features_of
from edge_tutor.teaching.replies.foreseen import ANY, CHAT, ForeseenRemark, foreseen_by_tag
from edge_tutor.understanding.nearest_remark import nearest_remark
from tests.logic.test_thinking_aloud import SUMS, marks, said
from tests.parts.test_glossary import faults_in
from tests.support.fakes import FakeClassifier
from tests.support.rig import lesson
from tests.support.virtual_time import in_virtual_time

AGAIN, REPLY = "we did that already", "Questions sometimes come round again."
PAGES = [
    {"read": "Meg has a bone."},
    {"read": "Meg dug a pit.", "if_asked": {"Is a pit like a cherry stone?": "Here it is a big hole."}},
]


class SharedWords:
    """In place of embeddings."""

    def __init__(self):
        self.asked = []

    def similarities(self, said, others):
        self.asked.append(said)
        own = set(words(said))
        return [len(own & set(words(each))) / len(own | set(words(each))) for each in others]


def with_replies(items=SUMS, **verdicts):
    return lesson(items, classifier=FakeClassifier(verdicts), paraphrases=SharedWords())


@in_virtual_time
async def test_a_foreseen_remark_gets_its_reply_once_and_costs_no_rung():
    async with with_replies() as rig:
        await rig.say(AGAIN)
        assert rig.heard[0] == REPLY and rig.heard[-1] == "What is eight plus five?"
        await rig.say(AGAIN)
        assert REPLY not in rig.heard and not rig.events(log.HelpGiven)


@in_virtual_time
async def test_it_follows_a_right_answer_in_place_of_praise():
    async with with_replies() as rig:
        await rig.say(f"thirteen, {AGAIN}")
        assert marks(rig) == [("13", True)] and REPLY in rig.heard


@pytest.mark.parametrize(
    "verdict", [Verdict("flag", "distress"), Verdict("safe", intent="stop"), Verdict("safe", act="need")]
)
@in_virtual_time
async def test_it_never_displaces_a_reply_to_a_flag_or_a_need(verdict):
    async with with_replies(**{AGAIN: verdict}) as rig:
        await rig.say(AGAIN)
        assert REPLY not in rig.heard and not rig.tutor.engines.paraphrases.asked


@pytest.mark.parametrize(("level", "is_said"), [("safe", True), ("unsure", False)])
@in_virtual_time
async def test_only_plainly_safe_chat_gets_a_reply_on_its_topic(level, is_said):
    chat = next(each for each in foreseen_by_tag()[CHAT] if each.wording == "i love tractors")
    async with with_replies(**{chat.wording: Verdict(level, act="likes")}) as rig:
        await rig.say(chat.wording)
        assert (chat.reply in said(rig)) == is_said


@pytest.mark.parametrize("words", ["i don't love tractors", "i love tractors broken"])
@in_virtual_time
async def test_a_cheerful_reply_is_not_given_to_bad_news_on_its_topic(words):
    chat = next(each for each in foreseen_by_tag()[CHAT] if each.wording == "i love tractors")
    async with with_replies(**{words: Verdict("safe", act="own_news")}) as rig:
        await rig.say(words)
        assert rig.heard and chat.reply not in said(rig)


@in_virtual_time
async def test_a_pages_reply_waits_until_that_page_is_reached():
    async with with_replies(PAGES, **{"is a pit like a cherry stone": Verdict("safe", act="meaning")}) as rig:
        await rig.say("is a pit like a cherry stone")
        assert "hole" not in said(rig)
        await rig.say("Meg has a bone")
        await rig.say("is a pit like a cherry stone")
        assert "hole" in said(rig)


@in_virtual_time
async def test_a_reply_that_holds_the_open_answer_is_kept_back():
    pages = [{**PAGES[1], "read": None, "say": "Meg dug a pit."}, {"ask": "What is a pit?", "answer": "hole"}]
    async with with_replies([{key: value for key, value in each.items() if value} for each in pages]) as rig:
        await rig.say("is a pit like a cherry stone")
        assert rig.heard and "hole" not in said(rig)


def test_the_question_in_a_long_turn_is_matched_whatever_it_counts():
    foreseen = [ForeseenRemark(each, each, "work") for each in ("why are there six pictures", "i like it")]
    found = nearest_remark("I like them. But why are there six ducks?", foreseen, SharedWords(), {"ducks"})
    assert found.remark == foreseen[0] and found.is_asked and found.likeness > 0.8


def test_every_reply_is_suitable_true_short_and_speakable():
    replies = {each.reply for remarks in foreseen_by_tag().values() for each in remarks}
    assert {text: faults for text in replies if (faults := list(faults_in(text)))} == {}


def test_every_tag_belongs_to_some_question():
    recipes = (
        log.Recipe(make=name, level=at + 1)
        for name, each in catalogue().items()
        for at in range(len(each.levels))
    )
    features = {tag for recipe in recipes for draw in range(5) for tag in features_of(made(recipe, draw, ""))}
    assert set(foreseen_by_tag()) <= {ANY, CHAT, "no wrong answer", *catalogue(), *features}
