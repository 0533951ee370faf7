"""The child at the next table does not answer for this one, and a child who goes quiet is still heard."""

from edge_tutor.english import lines
from edge_tutor.log.events import Graded
from edge_tutor.safety.classifier import Verdict
from tests.support.fakes import FakeClassifier, voiced
from tests.support.rig import lesson
from tests.support.virtual_time import in_virtual_time

SUMS = [{"ask": f"What is {number} plus 1?", "answer": number + 1} for number in range(2, 8)]
NEIGHBOUR, QUIETLY, SQUEAKING = 0.3 * voiced(0.5, 350), 0.2 * voiced(0.5), voiced(0.5, 400)


async def after_two_answers(rig):
    for answer in ("three", "four"):
        await rig.say(answer)


def answers(rig):
    return [graded.answer for graded in rig.events(Graded)][2:]


@in_virtual_time
async def test_a_call_from_the_next_table_is_passed_over():
    async with lesson(SUMS) as rig:
        await after_two_answers(rig)
        await rig.say("seven", samples=NEIGHBOUR)
        assert not rig.heard and not answers(rig)
        await rig.say("five")
        assert answers(rig) == ["5"]


@in_virtual_time
async def test_a_far_voice_is_never_met_with_silence_twice_running():
    async with lesson(SUMS) as rig:
        await after_two_answers(rig)
        for _ in range(2):
            await rig.say("seven", samples=NEIGHBOUR)
        assert rig.heard[0] in lines.NOT_HEARD and not answers(rig)


@in_virtual_time
async def test_a_child_who_goes_quiet_is_asked_once_and_then_believed():
    async with lesson(SUMS) as rig:
        await after_two_answers(rig)
        await rig.say("five", samples=QUIETLY)
        assert rig.heard[0] in lines.NOT_HEARD
        for answer in ("five", "six"):
            await rig.say(answer, samples=QUIETLY)
        assert answers(rig) == ["5", "6"]


@in_virtual_time
async def test_a_near_voice_is_theirs_at_any_pitch():
    async with lesson(SUMS) as rig:
        await after_two_answers(rig)
        await rig.say("five", samples=SQUEAKING)
        assert answers(rig) == ["5"]


@in_virtual_time
async def test_a_worrying_remark_from_far_off_is_still_flagged():
    classifier = FakeClassifier({"he hits me at home": Verdict("flag", category="hurt_by_someone")})
    async with lesson(SUMS, classifier=classifier) as rig:
        await after_two_answers(rig)
        await rig.say("he hits me at home", samples=NEIGHBOUR)
        assert "grown-up" in " ".join(rig.heard)


@in_virtual_time
async def test_a_child_who_takes_over_from_a_louder_teacher_is_soon_believed():
    async with lesson(SUMS) as rig:
        await after_two_answers(rig)
        for answer in ("five", "five", "five", "five", "six"):
            await rig.say(answer, samples=NEIGHBOUR)
        assert answers(rig) == ["5", "6"]
