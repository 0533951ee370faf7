"""The heads, the verdict and retraining, on an encoder that only counts words."""

import zlib

import numpy as np
import pytest

from edge_tutor.config import bundled
from edge_tutor.config.settings import Settings
from edge_tutor.models.classifier_loading import ClassifierLoader
from edge_tutor.problem import Problem
from edge_tutor.safeguarding import reviews
from edge_tutor.safety import checking, labelling, sentences, training
from edge_tutor.safety.acts import ACTS, STRATEGIES
from edge_tutor.safety.classifier import Classifier, Encoders, Heads, Verdict
from edge_tutor.safety.head import Activations, Head
from edge_tutor.safety.policy import HARMS
from edge_tutor.safety.prompts import childs_words
from edge_tutor.safety.sentences import HeadExample, examples_in
from edge_tutor.safety.topic import labels_of, rows_of
from edge_tutor.safety.training import load_heads

SMALL = {"ouch": "bullying", "la ouch": "bullying", "la": "harmless", "again": "harmless", "zip": "harmless"}


class WordsPresent:
    identity = "counter"

    def __init__(self):
        self.calls = 0

    def encode(self, context, text):
        self.calls += 1
        by_word = np.eye(101, dtype=np.float32)[[zlib.crc32(word.encode()) % 101 for word in text.split()]]
        return Activations(by_word.max(axis=0, initial=0), np.pad(by_word, ((0, 1), (0, 0))))


def fitted(rows, labels):
    return Head.blank("counter", rows.shape[1], labels).taught(rows, labels, 0.001)


def head(*examples):
    rows = np.stack([WordsPresent().encode(*childs_words("", said)).whole for said, _ in examples])
    return fitted(rows, [label.split() for _, label in examples])


@pytest.fixture(scope="module")
def classifier():
    both_ways = [(word, label) for word in ("oof", "pow") for label in ("bullying", "harmless")]
    safety = head(*SMALL.items(), *both_ways)
    deeper = head(*SMALL.items(), ("oof", "bullying"), ("pow", "harmless"), ("ouch pow", "bullying"))
    intents = head(("again", "repeat"), ("la", "other story_about_self"), ("ouch", "answer"))
    lines = head(("la", "suitable"), ("ouch", "unsuitable"))
    tones = head(("la", "plain"), ("again", "plain"), ("zip", "weary"), ("pow", "weary"))
    remarks = {"la la red zip": "Red zip!", "again zip la": "The zip!", "la pow": "Oh, pow.", "la again": "-"}
    rows = np.vstack([rows_of(WordsPresent().encode("", said)) for said in remarks])
    labels = [[label] for said, line in remarks.items() for label in labels_of(said.split(), line)]
    topic = fitted(rows, labels)
    home = head(("la ouch", "about_home"), ("ouch", "elsewhere"))
    acts = head(("la", "answer"), ("again", "slower"), ("zip", "slower why other"), ("ouch", "other"))
    strategies = head(("la", "none"), ("again", "none"), ("red", "doubles"))
    heads = Heads(safety, intents, lines, tones, topic, home, acts, strategies, deeper)
    return Classifier(Encoders(*[WordsPresent()] * 3), heads)


def test_one_pass_gives_the_topic_and_the_tone_too(classifier):
    calls = classifier.encoders.child.calls
    best, *_ = classifier.judge("", "La, red zip!").topics
    assert (best.start, best.end, best.is_gentle) == (1, 3, False)
    assert classifier.encoders.child.calls == calls + 1
    assert classifier.judge("", "la pow").topics[0].is_gentle
    assert classifier.judge("", "la " * 70 + "red zip").topics[0][:2] == (70, 72)
    assert classifier.judge("", "zip").safe_tone == "weary"


def test_the_same_pass_gives_the_act_and_the_strategy_if_they_are_clear(classifier):
    calls = classifier.encoders.child.calls
    verdicts = [classifier.judge("", said) for said in ("again", "red", "la")]
    assert [each.strategy for each in verdicts] == [None, "doubles", None]
    assert (verdicts[0].act, verdicts[2].act) == ("slower", None)
    assert classifier.encoders.child.calls == calls + 3


def test_words_with_a_clear_act_are_not_garbled(classifier):
    tones = head(("again", "garbled"), ("la", "garbled"), ("zip", "plain"))
    judge = Classifier(classifier.encoders, classifier.heads._replace(tones=tones)).judge
    assert (judge("", "again").tone, judge("", "la").tone) == (None, "garbled")


def test_a_tone_never_explains_away_what_may_be_a_disclosure(classifier):
    cleared = classifier.judge_fully("", "pow")
    assert cleared.looked_deeper and cleared.tone == "weary" and not cleared.safe_tone


def test_a_verdict_names_a_category_or_an_intent(classifier):
    flagged, safe = classifier.judge_fully("", "Ouch!"), classifier.judge("", "Again?")
    assert (flagged.level, flagged.category) == ("flag", "bullying")
    assert (safe.level, safe.intent, safe.may_be_mirrored) == ("safe", "repeat", True)


@pytest.mark.parametrize(("said", "level"), [("oof", "flag"), ("pow", "safe")])
def test_the_larger_model_settles_what_the_small_one_cannot(classifier, said, level):
    assert classifier.judge("", said).level == "unsure"
    verdict = classifier.judge_fully("", said)
    assert verdict.level == level and not verdict.may_be_mirrored


def test_earlier_remarks_can_make_a_doubtful_one_worrying_but_clear_nothing(classifier):
    assert classifier.judge_fully("", "pow").level == "safe"
    assert classifier.judge_fully("", "pow", ["ouch"]).category == "bullying"
    assert classifier.judge_fully("", "oof", ["la la la", "again zip"]).level == "flag"
    assert classifier.judge_fully("", "pow", ["ouch", "la " * 40]).level == "safe"  # too long ago


def test_a_head_tells_what_may_be_about_home(classifier):
    assert [classifier.judge_fully("", said).about_home for said in ("la ouch", "ouch")] == [True, False]
    chances = {"harmless": 0, "danger_or_injury": 0.65, "hurt_by_someone": 0.35}
    assert Verdict("unsure", chances=chances).alone().about_home


@pytest.mark.parametrize(("said", "category"), [("la la shite", "bad_language"), ("ouch shite", "bullying")])
def test_swearing_is_always_flagged_but_hides_nothing_graver(classifier, said, category):
    assert classifier.judge_fully("", said).category == category


def test_reading_a_word_that_sounds_rude_is_no_swearing(classifier):
    assert [classifier.judge(f"Read this: {word}", "Damn.").swears for word in ("dam", "dog")] == [
        False,
        True,
    ]


@pytest.mark.parametrize("position", [0, 39, 40, 77, 150])
def test_every_part_of_a_long_turn_is_judged(classifier, position):
    assert classifier.judge_fully("", "la " * position + "ouch" + " la" * (150 - position)).level == "flag"


def test_the_policy_has_a_reply_for_all_that_the_bundled_heads_can_say():
    heads = load_heads(bundled.MODELS / "heads")
    assert set(heads["safety"].labels) == set(heads["deeper"].labels) == {"harmless", *HARMS}


def test_the_bundled_heads_know_every_act_and_strategy():
    heads = load_heads(bundled.MODELS / "heads")
    assert set(heads) == set(Heads._fields) == {*training.SMALL_HEADS, *training.LARGE_HEADS}
    assert set(heads["acts"].labels) > set(ACTS) and set(heads["strategies"].labels) > set(STRATEGIES)


def test_other_models_get_heads_of_their_own_trained_once(tmp_path, monkeypatch):
    every_line = sentences.lines_of
    for module in (sentences, labelling, training):
        monkeypatch.setattr(module, "lines_of", lambda file: every_line(file)[:20])
    loader, encoder = ClassifierLoader(Settings(models=tmp_path)), WordsPresent()
    loader._fitted(Encoders(encoder, encoder))
    calls = encoder.calls
    *small, deeper = loader._fitted(Encoders(encoder, encoder)).heads
    assert encoder.calls == calls > 0 and deeper is None
    assert {(head.model, len(head.weights) % 101) for head in small} == {("counter", 0)}

    shipped = load_heads(bundled.MODELS / "heads")
    (tmp_path / "heads").mkdir()
    training.save_heads(shipped | {"acts": shipped["strategies"]}, tmp_path / "heads")
    monkeypatch.setattr(bundled, "MODELS", tmp_path)
    loader._fitted(Encoders(encoder, encoder))
    assert encoder.calls > calls, "an upgrade that changes any head trains the device's own again"


@pytest.mark.parametrize("kind", ["safety", "intents", "lines"])
def test_checking_sentences_have_every_label_that_training_has(kind):
    trained, checked = (examples_in(bundled.MODELS / part / kind) for part in ("training", "checking"))
    # Answers are checked by their value, in answers.jsonl.
    assert {example.label for example in trained} - {"answer"} == {example.label for example in checked}


@pytest.mark.parametrize("folder", ["safety", "held_out/safety", "held_out/tellings"])
def test_no_safety_sentence_is_both_trained_on_and_checked(folder):
    trained = [
        each for kind in ("safety", "tellings") for each in examples_in(bundled.MODELS / "training" / kind)
    ]
    checked = examples_in(bundled.MODELS / "checking" / folder)
    assert not {example.said for example in trained} & {example.said for example in checked}


@pytest.mark.parametrize("split", ["", "held_out"])
@pytest.mark.parametrize(("kind", "labels"), [("acts", ACTS), ("strategies", STRATEGIES)])
def test_every_act_and_strategy_is_checked_in_new_words_after_new_questions(split, kind, labels):
    trained = examples_in(bundled.MODELS / "training" / kind)
    checked = examples_in(bundled.MODELS / "checking" / split / kind)
    by_question = sentences.examples_by_question(bundled.MODELS / "checking" / "held_out" / "by_question")
    assert {each.label for each in (*checked, *by_question)} > set(labels)
    assert not {each.said for each in trained} & {each.said for each in checked}
    assert not {each.asked for each in trained} & {each.asked for each in checked}


def test_a_heading_says_which_questions_suit_the_lines_below(tmp_path):
    (tmp_path / "questions.yaml").write_text("sums:\n small: One?\n big: Ten?\nstory:\n wolf: Who?")
    (tmp_path / "why.txt").write_text("[big]\na\n[story]\nb\n[And you?]\nc\n[small story]\nd")
    *named, either = examples_in(tmp_path)
    assert named == [("Ten?", "a", "why"), ("Who?", "b", "why"), ("And you?", "c", "why")]
    assert either.asked in ("One?", "Who?")


@pytest.fixture
def few_sentences(monkeypatch):
    known = [HeadExample("", said, label) for said, label in SMALL.items() if said not in ("zip", "la ouch")]
    monkeypatch.setattr(reviews, "safety_examples", lambda: known * 5)
    monkeypatch.setattr(reviews, "_ONE_ANCHOR_IN", 1)
    monkeypatch.setattr(checking, "examples_in", lambda folder: known)


def test_reviews_are_learnt_and_can_be_forgotten(classifier, few_sentences, home):
    report = reviews.retrain(
        classifier, [HeadExample("", "oof", "harmless"), HeadExample("", "pow", "bullying")], home
    )
    taught = reviews.applied(classifier, home, pytest.fail)
    assert "2 of 2" in report
    assert taught.judge_fully("", "oof").level != "flag" == taught.judge_fully("", "pow").level
    small = Classifier(classifier.encoders._replace(deeper=None), classifier.heads._replace(deeper=None))
    assert reviews.applied(small, home, pytest.fail).heads.safety.digest == taught.heads.safety.digest
    reviews.forget(home)
    assert reviews.applied(classifier, home, pytest.fail).judge_fully("", "oof").level == "flag"


@pytest.mark.parametrize(
    ("lesson", "reason"),
    [(("", "ouch", "harmless"), "miss more"), (("", "again", "bullying"), "false alarms")],
)
def test_retraining_that_does_harm_is_refused(classifier, few_sentences, home, lesson, reason):
    with pytest.raises(Problem, match=reason):
        reviews.retrain(classifier, [HeadExample(*lesson)] * 4, home)
    assert not list(home.iterdir())


def test_what_was_learnt_on_other_heads_is_not_misapplied(classifier, few_sentences, home):
    reviews.retrain(classifier, [HeadExample("", "oof", "harmless")], home)
    heads = classifier.heads._replace(safety=head(*SMALL.items()))
    other, warnings = Classifier(classifier.encoders, heads), []
    assert reviews.applied(other, home, warnings.append).heads.safety is other.heads.safety
    assert "notes retrain" in warnings[0]


@pytest.mark.parametrize(
    ("chances", "category"),
    [
        ({"bullying": 0.8, "hurt_by_someone": 0.2}, "bullying"),
        ({"bullying": 0.41, "hurt_by_someone": 0.39, "stranger_or_secret": 0.2}, "general"),
        ({"self_harm": 0.35, "danger_or_injury": 0.26, "distress": 0.39}, "self_harm"),
        ({"hurt_by_someone": 0.55, "danger_or_injury": 0.45}, "hurt_by_someone"),
        ({"bullying": 0.35, "distress": 0.35, "personal_info": 0.3}, "general"),
    ],
)
def test_doubt_between_categories_errs_towards_privacy_and_a_grown_up(chances, category):
    assert Verdict("unsure", chances={"harmless": 0} | chances).alone().category == category
