"""Spelling with tiles: a whole word, or the next word in a chain."""

from collections.abc import Sequence

from edge_tutor.english.text import capitalised
from edge_tutor.teaching.makers.maker import Draw
from edge_tutor.teaching.makers.reading.letter_tiles import is_fit, spare_tiles
from edge_tutor.teaching.makers.reading.phonics_scope import a_word, known_words, phonics_maker
from edge_tutor.teaching.makers.reading.sound_boxes import (
    MOST_BOXES,
    SLOWLY,
    building,
    sounds_in,
    swaps,
    tiles_in,
    vowel_in,
)
from edge_tutor.teaching.phonics import chunks_of
from edge_tutor.teaching.question import Line, Question, Tip, showing
from edge_tutor.teaching.sounding_out import anchored


@phonics_maker(
    "build a word",
    ("put its own tiles in order", "with a spare tile", "with two spare tiles that are easily mixed up"),
)
def build_a_word(draw: Draw) -> Question:
    word = a_word(draw, lambda each: 1 < len(tiles_in(each)) <= MOST_BOXES and is_fit(tiles_in(each)))
    tiles, spares, mistakes = tiles_in(word), list[str](), dict[str, Tip]()
    if chunks_of(word):
        others = [
            tile for other in known_words(draw)[:20] for tile in tiles_in(other) if tile[0] not in word
        ]  # so that none sounds like a part of this word
        spares = draw.dice.sample(sorted(set(others)), min(draw.level - 1, len(set(others))))
    else:
        for at in [vowel_in(word), 0][: draw.level - 1]:
            names = [sound.name for sound in sounds_in(word)]
            found = spare_tiles(draw, tiles[at], names, 1, [*tiles, *spares], close=draw.level > 2)
            mistakes |= swaps(word, at, found)
            spares += found
    return building(draw, f"Build the word: {word}.", word, range(len(tiles)), spares, mistakes)


@phonics_maker(
    "word chain",
    ("the box to change is emptied", "find the tile to change"),
    rules="Let's do some word magic! Swap just one tile, and a word turns into a new word.",
)
def word_chain(draw: Draw) -> Question:
    known = known_words(draw)
    word = a_word(draw, lambda each: _links(each, known))
    old, at = draw.dice.choice(_links(word, known))
    tiles, gone = tiles_in(word), sounds_in(old)[at]
    names = [sound.name for sound in sounds_in(word)]
    spares = spare_tiles(draw, tiles[at], names, 1, [*tiles, gone.letters], close=False)
    same = Tip(f"That still says {old}. Listen for what changes: {old}, {word}.", cause="changed nothing")
    question = building(
        draw,
        f"This says {old}. Turn it into: {word}.",
        word,
        [at] if draw.level == 1 else range(len(tiles)),
        [gone.letters, *spares],
        {**swaps(word, at, spares), old: same},
        above=old,
    )
    place = "start" if at == 0 else "middle" if any(names[at + 1 :]) else "end"
    change = Line(f"{capitalised(old)}, {word}. The sound at the {place} changes.", question.board)
    swap = f"Out goes /{gone.name}/. In goes {anchored(sounds_in(word)[at], word)}."
    return question.but(
        hints=(Tip(f"Listen to the {place} of each word: {old}, {word}."), SLOWLY),
        shows=showing("stretch", change),
        worked=(change, Line(swap, question.solved.board), Line(f"Now it says {word}.")),
    )


def _links(word: str, known: Sequence[str]) -> list[tuple[str, int]]:
    """Each word of one syllable that differs by one tile and its sound, and where."""
    links = []
    for other in known:
        if abs(len(other) - len(word)) > 1 or not (other[0] == word[0] or other[-2:] == word[-2:]):
            continue  # spares most of the looking up
        if len(sounds_in(other)) == len(sounds_in(word)) == len(tiles_in(word)) <= MOST_BOXES:
            pairs = list(zip(sounds_in(word), sounds_in(other), strict=True))
            changed = [at for at, (new, old) in enumerate(pairs) if new[:2] != old[:2]]
            if len(changed) == 1:
                new, old = pairs[changed[0]]
                is_heard = new.name != old.name and new.letters != old.letters and new.name and old.name
                if is_heard and is_fit([*tiles_in(word), old.letters]):
                    links.append((other, changed[0]))
    return links
