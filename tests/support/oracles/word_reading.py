from edge_tutor.teaching.makers.reading.phonics_sentences import SENTENCES

# Code cannot judge sense, so this checks only that just one choice makes a sentence that is listed.
SENSIBLE = {sentence.text for listed in SENTENCES.values() for sentence in listed}


def read(seen):
    assert "".join(tile.letters for tile in seen.board.tiles) in ("", seen.written)
    return seen.written


def fill_in_the_blank(seen):
    (word,) = [c.value for c in seen.board.choices if seen.written.replace("___", c.value) in SENSIBLE]
    return word


ORACLES = {"read a word": read, "read a sentence": read, "fill in the blank": fill_in_the_blank}
