"""What is left of a whole conversation once its names are taken out."""

import pytest

from edge_tutor.llm.names import without_names
from edge_tutor.safety.classifier import Verdict
from tests.support.fakes import FakeClassifier, FakeRemote
from tests.support.rig import lesson
from tests.support.virtual_time import in_virtual_time

ROSTER = "Zoë Byron zo ee Siobhan shiv on Mary-Jane O'Brien An Ada B"


@pytest.mark.parametrize(
    ("text", "sent"),
    [
        ("Hello, Zoe! What is 8 + 5?", "Hello, someone! What is 8 + 5?"),
        ("ZOE\u0308 BYRON's turn", "someone's turn"),
        ("mary jane o\u2019brien took it", "someone took it"),
        ("Siobhan is on a log with An and an owl", "someone is on a log with someone and an owl"),
        ("Is it A or B?", "Is it A or B?"),
    ],
)
def test_a_name_on_the_roster_goes_wherever_it_is_and_the_rest_is_left_as_written(text, sent):
    assert without_names(text, "", ROSTER) == sent


@pytest.mark.parametrize(
    ("earlier", "later", "sent"),
    [
        ("my rabbit is called flopsy", "Flopsy! flopsy's ears", "someone! someone's ears"),
        ("I sit with Émile", "emile has ten", "someone has ten"),
        ("we saw McDonald and D'Arcy", "McDonald, d'arcy", "someone, someone"),
        ("my name's anna-lise", "Anna-Lise did it", "someone did it"),
        ("Jean-Luc told Mrs. Patel", "patel and luc", "someone and someone"),
        ("it's called a half, I think, and I'm OK", "I'm OK, I have a half", "I'm OK, I have a half"),
        ("is it called seven or Eight", "seven, eight", "seven, eight"),
        ("I like cats\nDogs too. Frogs hop", "Dogs and frogs", "Dogs and frogs"),
    ],
)
def test_a_name_that_one_turn_shows_goes_from_every_turn(earlier, later, sent):
    assert without_names(later, f"{earlier}\n{later}", "") == sent


def test_the_people_in_a_story_keep_their_names_unless_they_are_in_the_class():
    story, said = "Sam and Ada hid the beans.", "I think Sam did, like Ravi and Ada"
    assert without_names(said, said, ROSTER, story) == "I think Sam did, like someone and someone"
    assert without_names(story, said, ROSTER, story) == "Sam and someone hid the beans."


@in_virtual_time
async def test_a_name_stays_out_after_the_turn_that_showed_it_is_no_longer_sent():
    remote = FakeRemote("say What a bouncy friend!\nback Let's hop back to our apples.")
    async with lesson(remotes={"converser": remote}, child="Zoë") as rig:
        await rig.say("my rabbit is called flopsy")
        for doing in ("hop", "dig", "run", "jump", "sleep", "hide"):
            await rig.say(f"flopsy likes to {doing} with zoe")
    sent = " ".join(remote.sent).lower()
    assert "someone likes to hide with someone" in sent and "flopsy" not in sent and "zoe" not in sent


@in_virtual_time
async def test_a_name_stays_out_after_words_that_were_not_plainly_safe():
    remote, classifier = FakeRemote("say Well!"), FakeClassifier({"a big parsnip fell": Verdict("unsure")})
    async with lesson(remotes={"converser": remote}, classifier=classifier) as rig:
        for said in ("my rabbit is called flopsy", "a big parsnip fell", "flopsy can hop high"):
            await rig.say(said)
    assert "someone can hop high" in remote.sent[-1]


@in_virtual_time
async def test_a_name_that_came_with_an_answer_stays_out_of_every_later_plan():
    remote, sums = FakeRemote("expect right\nthen move"), [{"ask": "What is 2 plus 1?", "answer": "3"}] * 5
    async with lesson(sums, remotes={"planner": remote}) as rig:
        for said in ("three, my rabbit is called flopsy", "flopsy can hop high", "three", "three"):
            await rig.say(said)
    assert "someone can hop high" in remote.sent[-1] and "flopsy" not in " ".join(remote.sent)
