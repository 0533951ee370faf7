import re
from itertools import permutations


def built(seen):
    word, piece = re.search(r": (\w+)\.$", seen.spoken)[1], seen.board.piece
    pattern = "".join(box or "{}" for box in piece.boxes)
    assert any(pattern.format(*tiles) == word for tiles in permutations(piece.tray, piece.boxes.count("")))
    return word


def word_chain(seen):
    word, old = built(seen), seen.written
    assert f"says {old}." in seen.spoken and old != word and (old[0] == word[0] or old[-1] == word[-1])
    return word


ORACLES = {"build a word": built, "word chain": word_chain}
