"""Which words can be read at which stage, and that the phonics makers keep to that."""

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from edge_tutor.dialogue.validation import gives_away
from edge_tutor.english.speech_sounds import SOUNDS
from edge_tutor.log.events import Recipe
from edge_tutor.teaching.decoding import BY_HEART, RANK, graphemes, stage_of, undecodable
from edge_tutor.teaching.makers.catalogue import catalogue, made
from edge_tutor.teaching.makers.reading.phonics_sentences import SENTENCES
from edge_tutor.teaching.makers.reading.phonics_words import SILLY_WORDS, WORDS
from edge_tutor.teaching.phonics import chunks_of
from edge_tutor.teaching.phonics_order import STAGES
from edge_tutor.teaching.pictures import PICTURES
from edge_tutor.teaching.reading import reading_question
from edge_tutor.teaching.sounding_out import sounded_out
from tests.support.oracles import Seen, oracle_for

FIRST_READ_AT = {
    "first letters": "sat Tim the",
    "more letters": "dog duck",
    "most letters": "bell egg his",
    "all letters": "fox quiz was Zog",
    "digraphs": "ship this long bank said",
    "blends": "frog hand cats",
    "endings": "dogs wishes hopping jumped landed Sam's Zog's can't looked put",
    "final e": "hope hoping these cube nose",
    "vowel teams": "rain weed cheese",
    "vowels with r": "car ear chair more",
    "more teams": "night fly ball cold snow cried",
    "two syllables": "rabbit happy table nice bridge something",
    "affixes": "unhappy carefully",
    "longer words": "station elephant",
}
MAKERS = (
    "letter sounds", "read a word", "build a word", "missing sound", "tricky words", "read a sentence",
    "word chain", "fill in the blank", "real or silly", "word fishing",
)  # fmt: skip
REAL = sorted({*PICTURES, *BY_HEART, *(word for listed in WORDS.values() for word in listed)})


@pytest.mark.parametrize("stage", STAGES)
def test_a_word_is_first_read_at_the_stage_that_teaches_its_hardest_part(stage):
    listed = FIRST_READ_AT[stage].split()
    assert {word: stage_of(word) for word in listed} == dict.fromkeys(listed, stage)


@pytest.mark.parametrize(
    ("word", "parts"),
    [("Duck", "d:d u:u ck:k"), ("hope", "h:h o:oa p:p e:"), ("jumped", "j:j u:u m:m p:p ed:t")],
)
def test_letters_line_up_with_sounds(word, parts):
    assert [f"{letters}:{sound}" for letters, sound in graphemes(word)] == parts.split()


@pytest.mark.parametrize("word", ["was", "put", "said", "come", "one", "of", "", "zxqv", "a b"])
def test_an_irregular_word_has_no_graphemes(word):
    assert graphemes(word) is None


def test_only_the_words_beyond_a_stage_are_listed():
    text = "Meg and 3 pigs hope to see the moon. Hope!"
    assert undecodable(text, "more letters") == ["pigs", "hope", "see", "moon"]
    assert undecodable("The moon's moons", "endings", tricky=["Moon"]) == []


@seed(1)
@given(st.sampled_from(REAL) | st.text("aeiouybcdghlnrst'", max_size=8) | st.text(max_size=40))
def test_the_parts_spell_the_word_and_what_is_readable_stays_so(word):
    if parts := graphemes(word):
        assert "".join(part.letters for part in parts) == word.lower() and stage_of(word)
        assert all(part.sound in SOUNDS for part in parts if part.sound)
    if chunks := chunks_of(word.lower()):
        assert "".join(chunk.letters for chunk in chunks) == word.lower()
    left = [len(undecodable(word, stage)) for stage in STAGES]
    assert left == sorted(left, reverse=True)


@pytest.mark.parametrize(
    ("word", "said"),
    [("Ship!", "/sh/. /i/. /p/. Ship."), ("sunset", "Sun. Set. Sunset."), ("said", "Said."), ("-", "")],
)
def test_a_tapped_word_is_sounded_out_and_then_said(word, said):
    assert " ".join(line.text for line in sounded_out(word)) == said


@pytest.mark.parametrize("word", ["cake", "car", "night", "rabbit", "queen", "ducks", "in"])
def test_a_harder_word_is_sounded_out_without_being_told(word):
    question = reading_question(word)
    early = [*(hint.line for hint in question.hints), *(line.text for line in question.scaffold)]
    assert gives_away(word, question) and not [text for text in early if gives_away(text, question)]
    assert "".join(tile.letters for tile in question.scaffold[0].board.tiles) == word


@pytest.mark.parametrize("stage", STAGES)
def test_the_listed_words_and_sentences_keep_to_their_stage(stage):
    assert not undecodable(" ".join(WORDS[stage]), stage) and all(map(graphemes, WORDS[stage]))
    assert not [
        word for each in SENTENCES[stage] for word in undecodable(f"{each.text} {each.others}", stage)
    ]
    if RANK[stage] <= RANK["blends"]:
        assert not undecodable(" ".join(SILLY_WORDS[stage]), stage)


@pytest.mark.parametrize("name", MAKERS)
def test_a_maker_keeps_to_every_stage_and_keeps_its_secret(name):
    maker = catalogue()[name]
    for stage in list(STAGES)[RANK[maker.needs_phonics] :]:
        focuses = [(), *((each,) for each in STAGES[stage].spellings.split() if each in maker.focuses)]
        for draw, focus in enumerate([(), (), *focuses]):
            recipe = Recipe(make=name, level=draw % len(maker.levels) + 1, focus=focus, phonics=stage)
            question = made(recipe, draw)
            assert oracle_for(name)(Seen(question.spoken, question.board)) == question.answer, recipe
            assert name == "letter sounds" or not undecodable(question.answer, stage), recipe
            shown = [line for lines in question.shows.values() for line in lines]
            early = [line.text for line in (*shown, *question.scaffold)]
            early += [hint.line for hint in (*question.hints, *question.mistakes.values())]
            assert not [text for text in early if gives_away(text, question)], question.answer


def test_the_first_half_of_a_stage_uses_none_of_its_later_spellings():
    recipe = Recipe(make="read a word", focus=("s", "a", "t", "p"), phonics="first letters")
    assert {letter for draw in range(20) for letter in made(recipe, draw).answer} == set("satp")
