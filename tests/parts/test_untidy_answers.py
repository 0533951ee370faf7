"""Answers and readings are found among the other things that a child says."""

import pytest

from edge_tutor.log.events import Recipe
from edge_tutor.screen.pieces import Builder
from edge_tutor.screen.view import Board, Choice
from edge_tutor.teaching.answers import aloud, as_answer
from edge_tutor.teaching.grading import grade
from edge_tutor.teaching.item import Item
from edge_tutor.teaching.items import question_for
from edge_tutor.teaching.makers.catalogue import catalogue, made
from edge_tutor.teaching.mistakes import hint_aimed_at
from edge_tutor.teaching.progress import SMALLER_STEP, Progress
from edge_tutor.teaching.question import Line, posed
from edge_tutor.understanding.earlier_tries import after_earlier_tries
from edge_tutor.understanding.hearing import typed
from tests.support.fakes import hearing_of, recording
from tests.support.questions import asking


def tiles(spoken, answer, shown):
    board = Board(choices=tuple(Choice(value=value, label=label) for label, value in shown.items()))
    return posed("spelling", spoken, as_answer(answer), board, Line(""), by_touch=True)


def reading(text, misread=()):
    return question_for(Item(read=text), 0, misread)


TEAMS = {
    "ch": "letter C and letter H",
    "sh": "letter S and letter H",
    "ll": "letter L and letter L",
    "m": "m",
}
RICH = {"ch": "rich", "sh": "rish", "t": "rit"}
TOAD = Board(piece=Builder(boxes=("", "oa", "d"), tray=("t", "r", "c")))
RHYME = asking("van", "Which rhymes with man: nose, or van?", choices="nose, van")
SHED = asking("shed", "Where did Chip run first?", choices="shed, mud, bath")
CREPT = "When Jean went to sleep, the queen crept off with the sack."

# Replies that are right (+), wrong (-) and get no mark (?).
CASES = [
    (asking("20", "Tap the number twenty.", choices="12, 20, 2"), """
+ the two and the zero; the middle one; the one with a two and a zero
- a one and a two; the first one; it's the last one"""),
    (asking("40", "What is 38 plus 2?"), """
+ is fourteen. no no, forty, the one with four and zero; a four and a zero"""),
    (reading("edge"), """
+ that's got the same end as badge. so eh, juh, edge"""),
    (reading("fur"), """
+ fur; fir
- for"""),
    (tiles("Tap the letters that say /ch/, as in cheese.", TEAMS["ch"], TEAMS), """
+ ch; c and h; see and aitch; sea and age; C-H; chuh; it's a c and an h; the ch one; the first one
+ ch for cheese
+ no not the sea i said c and h; but i did say ch it's the first one; letter C and letter H; sh no ch
- sh; shh it's s and h; double l; m; em; the last one; ch no wait s and h
? ch ch ch cheese; ch or sh; the middle one; i like the sea"""),
    (tiles("Tap the letter that says /m/, as in moon.", "m", TEAMS), """
+ m; em; muh; mmm; the m one; m like moon; m for mummy
- s and h; ch; see aitch"""),
    (tiles("The word is: rich. Tap the tile that is missing.", "rich", RICH), """
+ ch; c and h; r i ch; r i ch rich; ch ch rich it's the ch one; it needs ch
- sh; t; r i sh; tuh
? r i ch reach; r i ch do i tap it; t and h"""),
    (posed("spelling", "This says road. Turn it into: toad.", "toad", TOAD, Line("")), """
+ toad; you take off the r and put a t; t; t oa d; it's the t
- c; put a c
? take away the r; t oa d do i take the ruh away; t oa d told"""),
    (RHYME, """
+ van; man van; van we have a van; van and my dad drives it; nose oh van; the second one; i'm gonna tap van
+ van because nose doesn't rhyme; van and man; van rhymes with man; man and van rhyme; the one on the right
- nose cause the man's got a nose; nose we did that at school; the first one
? my dad has a van; van is same in my language"""),
    (SHED, """
+ he went in the shed like my grandpa's one with the spider; the shed and then he got dirty
+ the one on the left; to the shed why did he go there
- the middle one; he ran in the mud like my dog does
? my grandpa has a shed; shed what's a shed; shed i don't know that word"""),
    (asking("7:40", "What time is it?", choices="8:40, 7:40, 1:00"), """
+ the seven forty one; the second one; that one seven forty; twenty to eight that's when i go to bed
- the first one; the last one; one o'clock; the time is one
? the little one is on the seven; do i pick the seven or the eight"""),
    (asking("miscount", "Which means: to count wrongly?", choices="count, recount, miscount"), """
+ miss count; mis count
- re count; count"""),
    (asking("not", "What does the part at the start mean?", choices="again, before, not"), """
+ not; well it's not again and it's not before so it means not
- it means again
? not again"""),
    (asking("3/8", "What fraction is shaded?", choices="5/8, 3/8, 1/3"), """
+ the three eighths one; the middle one
- the first one"""),
    (asking("1/2", "How much is shaded?", choices="1/2, 1/4"), """
+ the one half one
- the one quarter one"""),
    (asking(3, "How many sounds are in ant?", choices="1, 2, 3"), """
+ the three one
- the two one; one"""),
    (asking("butterfly", "What am I?", choices="bee, butterfly"), """
+ it's gotta be butterfly
- be; it's a be"""),
    (reading("chin"), """
+ no i said chin like on my face; chin not chip; chin why isn't it shin; ch i n chin what's a chin
+ that's what i said chin you're not listening; i didn't say thin i said chin; chin it rhymes with thin
+ my dog is outside oh it says chin; chip i mean chin like on my face; chin i've got a chin
- chin no chip; chin i mean chip; chin i think it's chip; chin like on my face no wait chip; chip like you eat
- chin wait it's chip like fish and chips; chip not chin
? my chin hurts; yesterday my chin was bleeding; chip why isn't it chin; ch i n why is there an h"""),
    (reading("can"), """
+ can; it says can like a tin
? can i have some water"""),
    (reading(CREPT, (7,)), """
+ crept. why isn't it creeped; crept is that like walking with the tiptoes; crept off with the sack
- creeped; creeped like a cat; crept no creeped"""),
]  # fmt: skip


def mark(hearing, question):
    if not hearing.attempt or hearing.rival or hearing.doubt > 0.1:
        return "?"
    return "+" if grade(question, hearing.attempt).right else "-"


@pytest.mark.parametrize(("question", "replies"), CASES, ids=[question.answer for question, _ in CASES])
def test_each_reply_gets_its_mark(question, replies):
    wanted = {reply: row[0] for row in replies.strip().splitlines() for reply in row[2:].split("; ")}
    assert {reply: mark(typed(reply, question), question) for reply in wanted} == wanted


@pytest.mark.parametrize("name", catalogue())
def test_a_choice_can_be_named_by_what_it_shows(name):
    for level in range(1, len(catalogue()[name].levels) + 1):
        question = made(Recipe(make=name, level=level), 0)
        for choice in question.board.choices:
            if choice.label and choice.label[-1].isalpha():
                assert typed(choice.label, question).attempt.value == as_answer(choice.value)


@pytest.mark.parametrize(
    ("question", "text", "afterwards"),
    [
        (reading("He cannot drift away."), "he cannot drift away what means drift", "what means drift"),
        (reading("He cannot drift away."), "He cannot drift away, I think.", ""),
        (reading("He cannot drift away."), "he cannot drip away what means that", ""),
        (reading("such"), "sss uh ch such. What's a such?", "What's a such?"),
        (SHED, "the shed, why did he go there?", "why did he go there?"),
        (SHED, "the mud, why did he go there?", ""),
        (asking(6, "What is 4 plus 2?"), "six apples", ""),
    ],
)
def test_the_words_after_a_right_answer_are_kept(question, text, afterwards):
    assert typed(text, question).afterwards == afterwards


def test_talk_does_not_spare_a_word_from_being_scored():
    hearing = hearing_of(recording("hot like the sun", hat=1e-4), reading("hat"), 2)
    assert hearing.attempt.misread == (0,)


@pytest.mark.parametrize(
    ("question", "text", "progress", "value", "is_unsure"),
    [
        (RHYME, "oh, then it's the other one", Progress(wrong_answer="nose"), "van", False),
        (RHYME, "not van, the other one", Progress(), "nose", False),
        (RHYME, "the other one", Progress(), None, True),
        (RHYME, "the other day I was sick", Progress(wrong_answer="nose"), None, False),
        (SHED, "the other one", Progress(wrong_answer="mud"), None, True),
        (SHED, "the last one", Progress(rung=SMALLER_STEP), None, True),
    ],
)
def test_a_choice_is_told_from_the_earlier_tries(question, text, progress, value, is_unsure):
    hearing = after_earlier_tries(typed(text, question), question, progress)
    assert (hearing.attempt and hearing.attempt.value, hearing.is_an_unsure_try) == (value, is_unsure)


@pytest.mark.parametrize(
    ("word", "said", "hint"),
    [
        ("takes", "take", "end of the word"), ("hopes", "hops", "quiet letter E"),
        ("thud", "thump", "last letter"),
        ("ship", "sip", "team up"), ("boat", "bat", "team up"), ("stop", "top", "every letter"),
    ],
)  # fmt: skip
def test_a_hint_is_true_of_the_slip(word, said, hint):
    in_a_sentence = reading(f"We see {word} now.", (2,))
    assert hint in hint_aimed_at(reading(word), said).line
    assert hint in hint_aimed_at(in_a_sentence, said).line
    assert "all the letters" in in_a_sentence.nudge.line


def test_a_final_e_that_changes_no_vowel_is_not_said_to():
    assert not any("say its name" in hint.line for hint in reading("horse").hints)


def test_letters_are_said_back_by_name():
    assert aloud("letter c and letter h") == "letter C and letter H"


@pytest.mark.parametrize(("text", "value"), [("is three for each one", "3"), ("one two three for", "4")])
def test_for_is_four_only_in_a_count(text, value):
    assert typed(text, asking("3", "How long is each side?")).attempt.value == value
