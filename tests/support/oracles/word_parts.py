import re
from itertools import permutations

from tests.support.sounds_of_words import the_only

WORD_MEANING = {
    r"to not (\w+)": r"dis\1", r"not (\w+)": r"un\1", r"(\w+) again": r"re\1", r"to (\w+) wrongly": r"mis\1",
    r"to (\w+) before": r"pre\1", r"full of (\w+)": r"\1ful", r"without (\w+)": r"\1less",
    r"in a (\w+) way": r"\1ly", r"more (\w+)": r"\1er", r"the most (\w+)": r"\1est",
    r"being (\w+)": r"\1ness", r"can be (\w+)ed": r"\1able",
}  # fmt: skip
PART_MEANING = {
    "un": "not", "dis": "not", "re": "again", "mis": "wrongly", "pre": "before", "ful": "full of",
    "less": "without", "ly": "in that way", "er": "more", "est": "most", "ness": "being", "able": "can be",
}  # fmt: skip


def word_parts(seen):
    if tiles := [tile.letters for tile in seen.board.tiles]:
        assert "".join(tiles) == seen.written
        part = tiles[0 if "start" in seen.spoken else -1]
        return the_only(seen, lambda meaning: meaning == PART_MEANING[part])
    meaning = seen.spoken.partition("means: ")[2][:-1]
    (word,) = [m.expand(form) for means, form in WORD_MEANING.items() if (m := re.fullmatch(means, meaning))]
    if seen.board.piece:
        assert word in map("".join, permutations(seen.board.piece.tray, 2))
        return word
    return the_only(seen, lambda choice: choice == word)


ORACLES = {"word parts": word_parts}
