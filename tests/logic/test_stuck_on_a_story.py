"""A word problem in a whole lesson."""

from edge_tutor.english.numbers import numbers_in
from edge_tutor.safety.classifier import Verdict
from edge_tutor.screen.pieces import BarModel
from tests.support.fakes import FakeClassifier
from tests.support.rig import lesson
from tests.support.virtual_time import in_virtual_time

BUS = {
    "ask": "A bus had 30 people on it. 12 got off and 7 more got on. How many are on it now?",
    "answer": 25,
}


@in_virtual_time
async def test_a_stuck_child_hears_it_retold_sees_it_drawn_and_takes_it_a_step_at_a_time():
    async with lesson([BUS], classifier=FakeClassifier({"words": Verdict("safe", intent="help")})) as rig:
        await rig.say("words")
        assert "Here is what we know." in " ".join(rig.heard)
        await rig.say("words")
        assert isinstance(rig.view.board.piece, BarModel)
        await rig.say("words")
        assert rig.heard[-1] == "What is thirty take away twelve?"
        await rig.say("eighteen")
        assert "Now work out eighteen plus seven." in " ".join(rig.heard)
        assert 25 not in numbers_in(" ".join(rig.heard))
