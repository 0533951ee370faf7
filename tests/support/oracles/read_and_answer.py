import re

from edge_tutor.english.text import sentences
from tests.support.sounds_of_words import the_only


def read_and_answer(seen):
    about = re.search(r"Who (.*)\?|did (the \w+)", seen.spoken)
    (sentence,) = [s.lower() for s in sentences(seen.written) if f"{about[1] or about[2]} " in s.lower()]
    return the_only(seen, lambda choice: re.search(rf"\b{choice.lower()}\b", sentence))


ORACLES = {"read and answer": read_and_answer}
