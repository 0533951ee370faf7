"""Two typed lessons at once on one set of real models."""

import asyncio
import re

import pytest

from edge_tutor.config.settings import Settings
from edge_tutor.log.events import Acted, Graded
from edge_tutor.log.trajectory import Trajectory
from edge_tutor.models.loading import load_engines
from edge_tutor.safeguarding.disclosures import Safeguarding
from edge_tutor.safeguarding.records import Records
from edge_tutor.safety.policy import Policy
from edge_tutor.session.tutor import Tutor
from edge_tutor.teaching.lesson import Lesson
from tests.support.rig import SUMS

pytestmark = pytest.mark.real

PET, TOLD = "my hamster sleeps all day", "my uncle hits me when he is angry"


def test_each_childs_words_reach_only_their_own_replies_and_records(home):
    settings, records, warnings = Settings.load(), Records(home), []

    async def lesson_of(tutor, child, *typed):
        log = Trajectory()
        session = tutor.session(Lesson(title="Test", items=SUMS), log, who=Safeguarding(child, child))
        session.start("test")
        for text in typed:
            await session.replied()
            session.type(text)
        await session.replied()
        await session.close()
        return list(log)

    async def both():
        engines = await load_engines(settings, spoken=False)
        tutor = Tutor(engines, Policy.named_in(settings), settings, records, warnings.append)
        logs = await asyncio.gather(
            lesson_of(tutor, "ada", PET, "six", TOLD),
            lesson_of(tutor, "bo", "we went to the beach on sunday", "seven", "four"),
        )
        await engines.close()
        return logs

    ada, bo = asyncio.run(both())
    assert "beach" not in str(ada).lower() and not re.search("hamster|uncle", str(bo).lower())
    assert any(isinstance(event, Acted) and event.model and "beach" in event.line for event in bo)
    assert [[event.right for event in log if isinstance(event, Graded)] for log in (ada, bo)] == [
        [False],
        [True, True],
    ]
    (record,) = records.flags(restricted=True)
    assert (record.child, record.heard) == ("ada", f"{PET} ... next: {TOLD}")
    assert not [warning for warning in warnings if "failed" in warning]
