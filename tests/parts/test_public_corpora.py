"""The listener's public corpora, read from tiny invented ones in the publishers' layouts."""

import importlib
import json
import re
import sys
from pathlib import Path

import pytest

from edge_tutor.problem import Problem

SCRIPTS = Path(__file__).parents[2] / "scripts"


@pytest.fixture
def corpora(monkeypatch):
    monkeypatch.syspath_prepend(SCRIPTS)
    monkeypatch.setitem(sys.modules, "pocketsphinx", None)  # so that importing it fails
    return importlib.import_module("listener.public_corpora")


def write(file, *lines):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("".join(f"{line}\n" for line in lines))


def add_reading(folder, split, speaker, age, text, accuracies):
    utterance = f"0{speaker}0001"
    audio = f"WAVE/SPEAKER{speaker}/{utterance}.WAV"
    write(folder / audio)
    for name, line in {
        "wav.scp": f"{utterance}\t{audio}",
        "text": f"{utterance}\t{text}",
        "utt2spk": f"{utterance} {speaker}",
        "spk2age": f"{speaker}\t{age}",
    }.items():
        table = folder / split / name
        write(table, *(table.read_text().splitlines() if table.exists() else []), line)
    file = folder / "resource/scores.json"
    scores = json.loads(file.read_text()) if file.exists() else {}
    scores[utterance] = {"words": [{"accuracy": each, "stress": 5, "total": 1} for each in accuracies]}
    write(file, json.dumps(scores))


@pytest.fixture
def speechocean(tmp_path):
    folder = tmp_path / "speechocean762"
    add_reading(folder, "train", "0007", 6, "PIP'S RED KITE", [10, 3, 8])
    add_reading(folder, "train", "0008", 15, "HELLO, OTTER.", [9, 7])
    add_reading(folder, "train", "0009", 16, "TOO OLD", [10, 10])
    add_reading(folder, "test", "0010", 6, "FOR MEASURING", [10, 10])
    return folder


@pytest.fixture
def an4(tmp_path):
    folder = tmp_path / "an4"
    write(
        folder / "etc/an4_train.transcription",
        "<s> O T T E R </s> (cen1-fzzz-b)",
        "",
        "NINETY TWO (an900-mzzz2-b)",
    )
    write(folder / "etc/an4_test.transcription", "FOR MEASURING (an901-fyyy-b)")
    write(folder / "wav/an4_clstk/fzzz/cen1-fzzz-b.wav")
    write(folder / "wav/an4_clstk/mzzz2/an900-mzzz2-b.wav")
    write(folder / "wav/an4test_clstk/fyyy/an901-fyyy-b.wav")
    return folder


def described(rows):
    return [(row.text, row.speaker, row.age, row.word_scores) for row in rows]


def test_speechocean762_gives_the_children_of_its_train_split(corpora, speechocean):
    assert described(corpora.speechocean762_rows(speechocean)) == [
        ("pip's red kite", "0007", 6, [10, 3, 8]),
        ("hello otter", "0008", 15, [9, 7]),
    ]


def test_the_scores_may_be_at_the_top(corpora, speechocean):
    rows = list(corpora.speechocean762_rows(speechocean))
    (speechocean / "resource/scores.json").rename(speechocean / "scores.json")
    assert list(corpora.speechocean762_rows(speechocean)) == rows


def test_a_reading_without_one_score_for_each_word_is_left_out(corpora, speechocean):
    add_reading(speechocean, "train", "0011", 7, "THREE SMALL WORDS", [10, 10])
    assert [row.speaker for row in corpora.speechocean762_rows(speechocean)] == ["0007", "0008"]


def test_an4_gives_its_training_set_with_or_without_sentence_marks(corpora, an4):
    assert described(corpora.an4_rows(an4)) == [
        ("o t t e r", "fzzz", "adult", []),
        ("ninety two", "mzzz2", "adult", []),
    ]


def test_audio_paths_are_absolute_though_the_folder_is_not(corpora, speechocean, an4, monkeypatch):
    monkeypatch.chdir(an4.parent)
    child = next(corpora.speechocean762_rows(Path("speechocean762")))
    adult = next(corpora.an4_rows(Path("an4")))
    assert Path(child.audio) == speechocean / "WAVE/SPEAKER0007/000070001.WAV"
    assert Path(adult.audio) == an4 / "wav/an4_clstk/fzzz/cen1-fzzz-b.wav"


def test_rows_come_back_from_a_listing(corpora, speechocean, an4, tmp_path):
    rows = [*corpora.speechocean762_rows(speechocean), *corpora.an4_rows(an4)]
    write(tmp_path / "listing.jsonl", *(row.model_dump_json() for row in rows))
    assert importlib.import_module("listener.listing").rows_in(tmp_path / "listing.jsonl") == rows


@pytest.mark.parametrize(
    "name",
    [
        "train/wav.scp",
        "train/text",
        "train/utt2spk",
        "train/spk2age",
        "resource/scores.json",
        "WAVE/SPEAKER0008/000080001.WAV",
    ],
)
def test_a_file_missing_from_speechocean762_is_named(corpora, speechocean, name):
    (speechocean / name).unlink()
    with pytest.raises(Problem, match=re.escape(f"has no {name},")):
        list(corpora.speechocean762_rows(speechocean))


@pytest.mark.parametrize("name", ["etc/an4_train.transcription", "wav/an4_clstk/fzzz/cen1-fzzz-b.wav"])
def test_a_file_missing_from_an4_is_named(corpora, an4, name):
    (an4 / name).unlink()
    with pytest.raises(Problem, match=re.escape(f"has no {name},")):
        list(corpora.an4_rows(an4))
