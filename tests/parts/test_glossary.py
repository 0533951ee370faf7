"""The written meanings and answers about method, as data."""

import re
from typing import get_args

import pytest

from edge_tutor.dialogue.unsuitable import fault_in_authored
from edge_tutor.dialogue.validation import MOST_WORDS_IN_A_SENTENCE, false_sum, gives_away
from edge_tutor.english.claims import reasoning_in
from edge_tutor.english.numbers import numbers_in
from edge_tutor.english.pronunciation import pronunciations
from edge_tutor.english.speech_sounds import LONE_SOUND
from edge_tutor.english.text import sentences, words
from edge_tutor.teaching.glossary.entries import all_entries, is_common, lesson_entries, senses_of, unnamed
from edge_tutor.teaching.glossary.examples import examples_of, illustration
from edge_tutor.teaching.items import question_for
from edge_tutor.teaching.lesson import Item
from edge_tutor.teaching.makers.reading import word_parts
from edge_tutor.teaching.methods.answers import MethodTable, answers_in, usual_answers
from edge_tutor.teaching.methods.features import features_of
from edge_tutor.teaching.pictures import PICTURES
from edge_tutor.tts.speakable import speakable
from tests.support.questions import asking
from tests.support.wording import bundled_lessons, made_questions, texts_of, words_of, written_questions

TABLES = get_args(MethodTable)
# Syllables that are said on their own, and made-up words, which the pronouncing dictionary happens to hold.
NOT_WORDS = """
ail ane app boe cal choo com con crea crock dane das dat der diss duh ell est fore graff gwin hap hun ing
kang leck lee lem lin mag mas mel mers min mit morn munt nad nam nay nee pas pho pock poe por pree pur rab
ree san sim slee sur tam tant tass tay tec tee ter thur tic tis tish trans tull uss vie wich
"""


def lacking(texts, own=None):
    said = (word for word in words_of(texts) - {*words(NOT_WORDS)} if len(word) > 2)
    unexplained = (word for word in said if not (senses_of(word, own) or is_common(word) or numbers_in(word)))
    return set(filter(pronunciations, unexplained))


@pytest.fixture(scope="module")
def made():
    return list(made_questions())


def test_every_word_in_a_bundled_lesson_has_a_meaning_or_is_among_the_commonest():
    missing = set()
    for lesson in bundled_lessons().values():
        written = written_questions(lesson)
        texts = [lesson.title, lesson.intro, lesson.outro, *(text for q in written for text in texts_of(q))]
        missing |= lacking(texts, lesson_entries(lesson.words))
    assert sorted(missing) == []


def test_so_has_every_word_that_a_maker_uses_and_every_picture(made):
    assert sorted(lacking([*PICTURES, *(text for question in made for text in texts_of(question))])) == []


def test_so_has_every_word_that_can_be_built_from_parts():
    assert (
        lacking(affix.word(root) for affix in word_parts._AFFIXES.values() for root in affix.roots) == set()
    )


def test_a_new_word_would_be_noticed():
    assert lacking(["The otters were flabbergasted."]) == {"flabbergasted"}


def written_texts():
    for entry in all_entries():
        yield from filter(None, (entry.meaning, entry.again, unnamed(entry.meaning, entry.word)))
        yield from (line.text for line in examples_of(entry))
    for table in TABLES:
        for answer in answers_in(table):
            yield from (text.format(first=9, second=4, smaller=4, bigger=9) for text in answer.say)


def faults_in(text):
    if fault := fault_in_authored(text, is_the_tutors_own=True):
        yield fault
    if numbers_in(text) and (
        false_sum(text) or not all(claim.is_true for claim in reasoning_in(text).claims)
    ):
        yield "a false sum"
    if max(len(part.split()) for part in sentences(text)) > MOST_WORDS_IN_A_SENTENCE:
        yield "too long"
    bare = re.sub(r"\d+(/\d+)?", "", LONE_SOUND.sub("", text))
    if not re.fullmatch(r"[A-Za-z ,.!?'-]+[.!?]", bare) or len(words(speakable(bare))) != len(words(bare)):
        yield "not plain speech"


def test_every_text_is_suitable_true_short_and_speakable():
    assert {text: faults for text in set(written_texts()) if (faults := list(faults_in(text)))} == {}


def test_a_meaning_is_two_sentences_at_most_and_can_be_given_without_its_word():
    for entry in all_entries():
        assert len(sentences(entry.meaning)) <= 2, entry
        assert unnamed(entry.meaning, entry.word).startswith(("That ", "Those ")), entry


def test_every_picture_and_board_that_is_named_can_be_drawn():
    for entry in all_entries():
        if entry.picture or entry.board:
            assert illustration(entry) or all(line.board for line in examples_of(entry)), entry
            assert illustration(entry) or entry.example, entry


def test_whatever_number_is_the_answer_a_maths_term_has_a_wording_and_an_example_that_keep_it():
    questions = [asking(str(answer)) for answer in (*range(13), 15, 25, 60, 100, 1000)]
    for entry in (each for each in all_entries() if each.source == "maths"):
        openings = [sentences(unnamed(text, entry.word))[0] for text in (entry.meaning, entry.again) if text]
        examples = [line.text for line in examples_of(entry)]
        is_fixed = numbers_in(re.sub(r"{\w+}", "", entry.example)) or len(examples) < 2
        for question in questions:
            assert not all(gives_away(text, question) for text in openings), (entry.word, question.answer)
            assert is_fixed or not all(gives_away(text, question) for text in examples), entry.word


@pytest.mark.parametrize(
    ("form", "word"),
    [
        ("otters", "otter"), ("hopping", "hop"), ("hoping", "hope"), ("buried", "bury"), ("crept", "creep"),
        ("mice", "mouse"), ("thickest", "thick"), ("happier", "happy"), ("halves", "half"),
        ("bravely", "brave"),
        ("taking away", "take away"), ("number lines", "number line"), ("centimeters", "centimetre"),
    ],
)  # fmt: skip
def test_a_form_finds_its_word(form, word):
    assert senses_of(form)[0].word == word


@pytest.mark.parametrize("word", ["hamper", "wicked", "manor", "pinking", "potter", "bass"])
def test_a_word_that_only_looks_like_a_form_finds_nothing(word):
    assert senses_of(word) == []


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("An open space in a wood", "Glade means an open space in a wood."),
        ("a glade is a gap in the trees.", "A glade is a gap in the trees."),
        ("Glades are sunny gaps", "Glades are sunny gaps."),
        ("It is a gap in the trees", "It is a gap in the trees."),
    ],
)
def test_a_lessons_own_meaning_is_made_a_sentence(written, said):
    assert senses_of("glades", lesson_entries({"Glade": written}))[0].meaning == said


def test_every_made_question_has_a_way_to_start_and_a_reason(made):
    unanswered = {
        (question.recipe.make, table)
        for question in made
        for table in ("how", "why")
        if not any(usual_answers(table, question))
    }
    assert unanswered == set()


def test_every_feature_that_an_answer_depends_on_is_one_that_some_question_has(made):
    others = [asking("5", "What is 5 plus 0?"), asking("9", "? \N{MINUS SIGN} 4 = 5")]
    others += [question_for(item, 0) for item in (Item(read="cake"), Item(read="rabbit"), Item(say="Hello."))]
    found = {feature for question in (*made, *others) for feature in features_of(question)}
    assert {name for table in TABLES for answer in answers_in(table) for name in answer.when} - found == set()
