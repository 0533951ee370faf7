"""Reading words and sentences aloud, and finding the word that a sentence lacks."""

from edge_tutor.english.text import capitalised, words
from edge_tutor.screen.view import Board, Word
from edge_tutor.teaching.makers.maker import Draw
from edge_tutor.teaching.makers.reading.phonics_scope import (
    FIRST_STAGE,
    a_word,
    phonics_maker,
    practising,
    readable,
)
from edge_tutor.teaching.makers.reading.phonics_sentences import SENTENCES, Sentence
from edge_tutor.teaching.makers.reading.picking import shuffled
from edge_tutor.teaching.phonics import chunks_of, sounds_of
from edge_tutor.teaching.question import Line, Question, Tip, as_words, hint_from, posed, showing, to_tap
from edge_tutor.teaching.reading import reading_question
from edge_tutor.teaching.sounding_out import each_part_anchored, tiles_of

_BLANK = "___"
_DRAWS_FOR_A_LONGER_WORD = 3


@phonics_maker("read a word", ("with its tiles on show", "without tiles", "a longer word"))
def read_a_word(draw: Draw) -> Question:
    word = max((a_word(draw) for _ in range(_DRAWS_FOR_A_LONGER_WORD if draw.level == 3 else 1)), key=len)
    question = with_a_start_at_blending(reading_question(word, twin=False))
    return question.but(board=question.board.but(tiles=tiles_of(word))) if draw.level == 1 else question


def with_a_start_at_blending(question: Question) -> Question:
    """For one word, which has no tiles on its board yet."""
    word, says = question.answer, question.says
    tiled = question.board.but(tiles=tiles_of(word, says))
    parts = each_part_anchored(word, question.board, says=says)
    is_long = bool(chunks_of(word, says))
    started = (*parts[: min(2, len(parts) - 1)], Line("You carry on, and push them together.", tiled))
    return question.but(
        shows={"cover" if is_long else "blend": started},
        worked=(Line("Say it with me.", tiled), *question.worked),
    )


@phonics_maker("read a sentence", ("a short one", "a longer one"))
def read_a_sentence(draw: Draw) -> Question:
    pool = sorted(_sentences(draw, half=0), key=lambda each: len(each.text))
    share = max(len(pool) // 2 + 1, min(len(pool), 4))
    text = draw.dice.choice(pool[:share] if draw.level == 1 else pool[-share:]).text
    question = reading_question(text)
    first, *rest = text.split()
    board = Board(words=(Word(text=first, mark="focus"), *as_words(" ".join(rest))))
    start = "Start here, and go word by word. Sound out any that are new."
    return question.but(
        secrets=question.secrets - set(words(start)),
        shows=showing("blend", Line(start, board)),
        worked=(
            Line("I read each word in turn. Then I say it smoothly, like talking.", board),
            *question.worked,
        ),
    )


@phonics_maker(
    "fill in the blank",
    ("pick from two words", "pick from three words"),
    rules="Oh no, a hungry goat has eaten a word from each sentence! Can you put it back?",
)
def fill_in_the_blank(draw: Draw) -> Question:
    sentence = draw.dice.choice(_sentences(draw, half=1))
    word, wrong = sentence.word, draw.dice.sample(sentence.others, draw.level)
    choices = to_tap(shuffled(draw.dice, [word, *wrong]))
    gapped, aloud = sentence.gapped.format(_BLANK), sentence.gapped.format("blank")
    board = Board(words=as_words(gapped), choices=choices)
    spoken = "Read the sentence. Which word fills the gap?"
    done = Board(words=as_words(sentence.text, "right"))
    tried = {
        each: Tip(
            f"{sentence.gapped.format(each)} That does not sound right!", cause="did not check the sense"
        )
        for each in wrong
    }
    parts = each_part_anchored(word, board)
    return posed("words", spoken, word, board, Line(sentence.text, done)).but(
        written=gapped,
        nudge=Tip("Read right to the end, then try each word.", "try each word where the gap is"),
        hints=(
            Tip("Which word makes sense there?", "think which word makes sense"),
            hint_from("check every letter of each word"),
        ),
        mistakes=tried,
        shows=showing("reread", Line(f"Let's read together. {aloud}", board)),
        scaffold=(
            Line(f"Listen. {aloud}", board),
            Line(f"Here are the {'parts' if chunks_of(word) else 'sounds'} of the missing word."),
            *(Line(line.text) for line in parts if sounds_of(word)),
            Line("Which word is that?"),
        ),
        worked=(
            Line(f"I read, and skip the gap. {aloud}", board),
            Line(f"I try a word. {tried[wrong[0]].line}"),
            Line(f"{capitalised(word)} fits. {sentence.text}", done),
        ),
    )


def _sentences(draw: Draw, half: int) -> list[Sentence]:
    """Each maker has its own half, or reading a sentence would give away its gap."""
    own = {stage: listed[half::2] for stage, listed in SENTENCES.items()}
    by_stage = readable(draw, own, lambda each: " ".join([each.text, *each.others]))
    return practising(draw, by_stage, lambda each: each.text) or list(own[FIRST_STAGE])
