"""A whole lesson on a recogniser that shares nothing with Whisper but `transcribe` and `score`."""

from edge_tutor.log.events import Graded
from edge_tutor.stt.interface import Alternatives, Scores, Transcript
from tests.support.rig import lesson
from tests.support.virtual_time import in_virtual_time


class TinySpeechToText:
    """Each utterance is what it writes down and what was really said. Only `score` knows the second."""

    def __init__(self):
        self.coming = []

    def transcribe(self, samples, earlier=None):
        written, said = self.coming.pop(0)
        return Transcript(written, 0.9, state=said.split())

    def score(self, transcript, expected):
        said = transcript.state
        if isinstance(expected, Alternatives):
            chances = {answer: float(said[-1] in ways) for answer, ways in expected.spellings.items()}
            return Scores("clear" if any(chances.values()) else "none", chances)
        misread = [at for at, word in enumerate(expected.words) if word.lower().strip(".") not in said]
        return Scores("clear" if len(misread) < len(said) else "none", misread=misread)


@in_virtual_time
async def test_a_number_a_word_and_a_sentence_are_heard_by_their_scores():
    items = [
        {"ask": "What is 2 plus 2?", "answer": 4},
        {"ask": "Which one barks?", "answer": "dog", "choices": ["cat", "dog"]},
        {"read": "The pig is in the mud."},
    ]
    async with lesson(items, stt=TinySpeechToText()) as rig:
        await rig.say(("Floor.", "four"))
        await rig.say(("Dock.", "dog"))
        await rig.say(("The peg is in the mad.", "the pig is in the mad"))
        number, word, sentence = rig.events(Graded)
        assert (number.answer, word.answer, sentence.misread) == ("4", "dog", (5,))
