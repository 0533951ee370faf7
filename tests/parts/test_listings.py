"""Files for `probe`. A faulty one is refused before any model loads."""

import json

import numpy as np
import pytest
import soundfile
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pydantic import BaseModel

from edge_tutor.audio.listings import MAX_CLIP_S, MAX_LINES, listed_in
from edge_tutor.audio.samples import HEARING_RATE
from edge_tutor.problem import Problem
from tests.support.command import edge_tutor


class ClipListing(BaseModel):
    audio: str


def sound_of(folder, name):
    (folder / "list.jsonl").write_text(json.dumps({"audio": name}))
    (line,) = listed_in(folder / "list.jsonl", ClipListing, "")
    return line.sound(name)


@pytest.mark.parametrize(
    ("name", "rate", "channels"),
    [
        ("a.wav", 8_000, 1),
        ("a.WAV", 96_000, 6),
        ("a.flac", 22_050, 2),
        ("a.ogg", 48_000, 2),
        ("a.mp3", 44_100, 1),
    ],
)
def test_any_format_rate_and_channel_count_keeps_its_pitch_and_length(tmp_path, name, rate, channels):
    tone = 0.3 * np.sin(2 * np.pi * 440 * np.arange(rate) / rate)
    soundfile.write(tmp_path / name, np.tile(tone[:, None], channels), rate)
    heard = sound_of(tmp_path, name)
    assert abs(len(heard) - HEARING_RATE) < 800
    assert abs(np.abs(np.fft.rfft(heard, HEARING_RATE)).argmax() - 440) <= 1


def test_a_file_as_another_editor_saves_it_reads_the_same(tmp_path):
    (tmp_path / "list.jsonl").write_bytes(b'\xef\xbb\xbf\r\n {"Audio": "a", "age": 6}\r\n\r\n{"audio": "b"}')
    lines = listed_in(tmp_path / "list.jsonl", ClipListing, "")
    assert [(line.line, line.row.audio) for line in lines] == [(2, "a"), (4, "b")]


def test_limits_are_named(tmp_path):
    soundfile.write(tmp_path / "long.flac", np.zeros((MAX_CLIP_S + 1) * 8000), 8000)
    with pytest.raises(Problem, match=r"list\.jsonl:1: long\.flac is over 60 s"):
        sound_of(tmp_path, "long.flac")
    (tmp_path / "list.jsonl").write_text('{"audio": "a"}\n' * (MAX_LINES + 1))
    with pytest.raises(Problem, match="over 10,000 lines"):
        listed_in(tmp_path / "list.jsonl", ClipListing, "")


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.binary(max_size=40) | st.text('{}[]":,audio1 \n', max_size=30).map(str.encode))
def test_any_bytes_give_rows_or_a_message_that_names_the_file(tmp_path, content):
    (tmp_path / "list.jsonl").write_bytes(content)
    try:
        assert all(
            isinstance(line.row, ClipListing) for line in listed_in(tmp_path / "list.jsonl", ClipListing, "")
        )
    except Problem as problem:
        assert "list.jsonl" in str(problem)


@pytest.mark.parametrize(
    ("probe", "line", "cause"),
    [
        ("answers", "seven", "not JSON"),
        ("answers", '{"text": "seven"}', "'expected' is missing"),
        ("answers", '{"expected": 7}', 'Add "audio" or "text"'),
        ("answers", '{"text": "one", "expected": 1.5}', "a whole number"),
        ("answers", '{"audio": "gone.wav", "expected": 7}', "cannot be opened"),
        ("reading", '{"audio": "list.jsonl", "text": "A hat."}', "is not sound"),
    ],
)
def test_probe_names_the_faulty_line_and_prints_no_result(tmp_path, probe, line, cause):
    (tmp_path / "list.jsonl").write_text(f"\n{line}\n")
    done = edge_tutor("probe", probe, tmp_path / "list.jsonl")
    assert (done.returncode, done.stdout) == (1, "")
    assert "list.jsonl:2: " in done.stderr and cause in done.stderr
