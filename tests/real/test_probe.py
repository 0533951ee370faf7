import json

import numpy as np
import pytest
import soundfile

from tests.support.command import edge_tutor

pytestmark = pytest.mark.real


@pytest.fixture
def probe(tmp_path, child_voice):
    def run(kind, *rows):
        for row in rows:
            if said := row.pop("said", None):
                clip = child_voice.speak(said)
                soundfile.write(tmp_path / row["audio"], np.pad(clip.samples, clip.rate // 4), clip.rate)
        (tmp_path / "rows.jsonl").write_text("".join(f"{json.dumps(row)}\n" for row in rows))
        done = edge_tutor("probe", kind, tmp_path / "rows.jsonl")
        assert done.returncode == 0, done.stderr
        return [json.loads(line) for line in done.stdout.splitlines()]

    return run


def test_answers_of_each_kind_are_heard_whatever_was_expected(probe):
    heard = probe(
        "answers",
        {"said": "One hundred and five.", "audio": "a.mp3", "expected": 150},
        {"said": "Three quarters.", "audio": "b.ogg", "expected": "1/4"},
        {"said": "Half past three.", "audio": "c.flac", "expected": "3:30"},
        {"said": "Yes.", "audio": "d.wav", "expected": "no"},
        {"said": "Can you say that again?", "audio": "e.wav", "expected": 7},
        {"text": "my brother is seven", "expected": 7},
        {"text": "they would each get seven cookies", "expected": 6},
    )
    assert [line["means"] for line in heard] == [105, "3/4", "3:30", "yes", None, None, 7]
    assert [line["intent"] for line in heard[4:6]] == ["repeat", "story_about_self"]


def test_reading(probe):
    shown = "The dog is in the garden."
    said = (shown, "The dog is in the kitchen.", "Can I have a drink of water?")
    heard = probe("reading", *({"said": s, "audio": f"{at}.wav", "text": shown} for at, s in enumerate(said)))
    assert [(line["was_reading"], line["misread"]) for line in heard] == [
        (True, []),
        (True, [5]),
        (False, []),
    ]
