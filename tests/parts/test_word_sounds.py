"""Words are found among phonemes, and scored against their near misses."""

from itertools import groupby, product

import numpy as np
import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from edge_tutor.audio.samples import HEARING_RATE
from edge_tutor.english.phonemes import PHONEMES
from edge_tutor.stt.accents import ways_of
from edge_tutor.stt.ctc import exactly, log_likelihoods
from edge_tutor.stt.lone_sounds import lone_sound_chances
from edge_tutor.stt.long_speech import Pieces, pieces_of
from edge_tutor.stt.word_sounds import fits_of
from edge_tutor.teaching.grading import SoundSlip
from edge_tutor.teaching.items import question_for
from edge_tutor.teaching.lesson import Item
from tests.support.fakes import hearing_of, posteriors, recording
from tests.support.questions import asking

THE_PIG_IS_IN_THE = "DH AH P IH G IH Z IH N DH AH"


def fits(shown, said):
    return fits_of(posteriors(said), [ways_of(word) for word in shown.split()])


def attempt_at(shown, heard):
    return hearing_of(heard, question_for(Item(read=shown), 0), 2).attempt


@seed(1)
@given(st.integers(0, 1000), st.integers(1, 5), st.lists(st.sampled_from(PHONEMES[:2]), max_size=3))
def test_a_likelihood_is_the_sum_over_every_path_that_spells_it(draw, frames, phonemes):
    sounds = np.zeros((frames, 1 + len(PHONEMES)), np.float32)
    sounds[:, :3] = np.random.default_rng(draw).dirichlet([2, 2, 2], frames)
    by_hand = sum(
        np.prod(sounds[range(frames), path])
        for path in product(range(3), repeat=frames)
        if [PHONEMES[each - 1] for each, _ in groupby(path) if each] == phonemes
    )
    found, _ = log_likelihoods(sounds, [exactly(phonemes), exactly(PHONEMES[:4])])
    assert np.exp(found) == pytest.approx(by_hand, rel=1e-3, abs=1e-9)


@pytest.mark.parametrize(
    ("word", "said", "slip"),
    [
        ("mad", "M AE D", SoundSlip(1, "AE")), ("bud", "B AH D", SoundSlip(0, "B")),
        ("mum", "M AH M", SoundSlip(2, "M")), ("bag", "B AE G", None), ("mid", "M AE D", None),
    ],
)  # fmt: skip
def test_a_sound_is_named_only_if_it_is_the_one_slip_and_both_views_agree(word, said, slip):
    heard = recording(f"The pig is in the {word}.", sounds=f"{THE_PIG_IS_IN_THE} {said}")
    attempt = attempt_at("The pig is in the mud.", heard)
    assert (attempt.misread, attempt.slip) == ((5,), slip)


def test_a_word_that_is_put_right_at_once_is_read_well():
    heard = recording("The pig is in the bag, mud.", sounds=f"{THE_PIG_IS_IN_THE} B AE G . M AH D", mud=1e-5)
    assert attempt_at("The pig is in the mud.", heard).misread == ()


@pytest.mark.parametrize(
    ("shown", "said"),
    [
        ("rabbit runs", "W AE B IH T W AH N S"),
        ("three socks", "F W IY TH AA K TH"),
        ("the fast car", "D AH F AA S K AA"),
        ("big game", "B IH G EY M"),
        ("a dog sat", "EY D AO G AH . S AE T"),
        ("the cat sat", "DH AH . DH AH . K . AE . T . K AE T S AE T"),
        ("the cat sat", "DH AH K AA T . N OW . K AE T S AE T"),
        ("Zog's 21 hats", "Z AA G Z T W EH N T IY W AH N HH AE T S"),
    ],
)
def test_an_accent_a_lisp_a_repeat_and_sounding_out_are_no_mistakes(shown, said):
    assert not any(fit and fit.doubt > 3 for fit in fits(shown, said)) and all(fits(shown, said)[1:])


def test_a_skipped_word_is_doubted_and_those_not_reached_are_not_judged():
    _, _, skipped, _, _, *unreached = fits("The fat pig is in the mud.", "DH AH F AE T IH Z IH N")
    assert skipped.doubt > 3 and not skipped.frames and unreached == [None, None]


@seed(1)
@given(
    st.lists(st.sampled_from(["the", "pig", "21", "-", "é", "Xqz", "it's"]), min_size=1, max_size=6),
    st.lists(st.sampled_from([*PHONEMES, "."]), max_size=20),
)
def test_any_sounds_can_be_lined_up_with_any_words(shown, said):
    found = fits(" ".join(shown), " ".join(said))
    starts = [fit.frames[0] for fit in found if fit and fit.frames]
    assert len(found) == len(shown) and starts == sorted(starts)


@pytest.mark.parametrize(
    ("last", "misread", "slip"), [("M AE D", (5,), SoundSlip(1, "AE")), ("M AH D", (), None)]
)
def test_where_the_decoder_is_in_two_minds_the_sounds_decide(last, misread, slip):
    heard = recording("The pig is in the mad.", sounds=f"{THE_PIG_IS_IN_THE} {last}", mud=0.2)
    attempt = hearing_of(heard, question_for(Item(read="The pig is in the mud."), 0), 2).attempt
    assert (attempt.misread, attempt.slip) == (misread, slip)


@pytest.mark.parametrize(
    ("said", "name"),
    [("M", "m"), ("B AH", "b"), ("S . S", "s"), ("EH M", "letter m"), ("EY", "ai"), ("K S", "x")],
)
def test_a_lone_sound_is_told_from_a_letters_name(said, name):
    chances = lone_sound_chances(posteriors(said))
    assert chances[name] > 0.9


def test_a_word_is_no_lone_sound():
    assert sum(lone_sound_chances(posteriors("HH EH L P")).values()) < 0.01


def test_long_speech_is_cut_in_its_pauses_and_more_of_it_moves_no_cut():
    noise = np.random.default_rng(0).normal(size=40 * HEARING_RATE).astype(np.float32)
    speech = noise * (np.arange(len(noise)) % (3 * HEARING_RATE) > HEARING_RATE // 4)
    *settled, _ = pieces_of(speech[: 25 * HEARING_RATE])
    pieces = list(pieces_of(speech))
    assert np.array_equal(np.concatenate(pieces), speech) and not any(piece[0] for piece in pieces)
    assert len(settled) > 1 and list(map(len, settled)) == list(map(len, pieces))[: len(settled)]


@pytest.mark.parametrize(
    ("shown", "said", "value", "is_right"),
    [
        ("th", "F", "th", True), ("th", "T AH", "t", False), ("r", "ER", "r", True), ("l", "W", "w", False),
        ("m", "EH M", "letter m", False),
    ],
)  # fmt: skip
def test_a_young_childs_sound_passes_but_a_split_team_does_not(shown, said, value, is_right):
    question = question_for(Item(read=shown, sounds=[shown]), 0)
    attempt = hearing_of(recording("Fuh.", sounds=said), question, 1).attempt
    assert (attempt.value, not attempt.misread) == (value, is_right)


@pytest.mark.parametrize(
    ("shown", "heard", "misread"),
    [
        ("man", recording("Mmm, aah, nnn, men.", sounds="M . AE . N . M EH N"), (0,)),
        ("don't", recording("Don't.", sounds="D OW N T"), ()),
        ("We\N{RIGHT SINGLE QUOTATION MARK}ll", recording("We'll.", sounds="W IY L"), ()),
    ],
)
def test_a_lone_word_is_judged_by_its_last_try_and_with_its_apostrophe(shown, heard, misread):
    assert hearing_of(heard, question_for(Item(read=shown), 0), 1).attempt.misread == misread


@pytest.mark.parametrize(("shown", "is_passed"), [("ir", True), ("t", False)])
def test_a_hesitation_may_pass_for_a_sound_but_is_never_a_wrong_one(shown, is_passed):
    question = question_for(Item(read=shown, sounds=["er" if shown == "ir" else shown]), 0)
    attempt = hearing_of(recording("Er.", sounds="ER"), question, 1).attempt
    assert attempt.misread == () if is_passed else attempt is None


def test_a_faint_piece_of_a_long_turn_keeps_its_words():
    clear, faint = recording("I went to the park."), recording("he hits me at home", 0.2, no_speech=0.9)
    whole = Pieces([(b"1", clear), (b"2", faint), (b"3", recording("you", 0.1, no_speech=0.9))]).transcript
    assert (whole.text, whole.speech) == ("I went to the park. he hits me at home", "clear")


@pytest.mark.parametrize(("said", "value"), [("N AY N", "9"), ("N AY S", None)])
def test_a_faint_answer_counts_if_its_sounds_bear_it_out(said, value):
    attempt = hearing_of(recording("Nice.", sounds=said, nine=0.15), asking(7), 1).attempt
    assert (attempt and attempt.value) == value
