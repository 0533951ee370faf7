"""Rows for a listing, from two public corpora as their publishers lay them out."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from edge_tutor.problem import Problem
from listener.listing import CorpusRow

_OLDEST_CHILD = 15


def speechocean762_rows(folder: Path) -> Iterator[CorpusRow]:
    """The children of its `train` split, so that `test` stays for measuring."""

    def file(name: str) -> Path:
        return _file_in(folder, name, "speechocean762")

    audio, texts, speakers, ages = (
        _table(file(f"train/{name}")) for name in ("wav.scp", "text", "utt2spk", "spk2age")
    )
    # Its README draws the scores at the top, but its authors' recipe finds them in `resource`.
    scores_name = "scores.json" if (folder / "scores.json").is_file() else "resource/scores.json"
    scores = json.loads(file(scores_name).read_text(encoding="utf-8"))
    for utterance, name in audio.items():
        speaker, words = speakers[utterance], _words(texts[utterance])
        if (age := int(ages[speaker])) <= _OLDEST_CHILD:
            # Not "total", which also marks stress: a word wrongly stressed is still that word.
            accuracies = [word["accuracy"] for word in scores[utterance]["words"]]
            if len(accuracies) == len(words):  # or scores would fall on the wrong words
                yield CorpusRow(
                    audio=str(file(name)),
                    text=" ".join(words),
                    speaker=speaker,
                    age=age,
                    word_scores=accuracies,
                )


def an4_rows(folder: Path) -> Iterator[CorpusRow]:
    """Its training set: adults who spell words and say numbers."""
    transcription = _file_in(folder, "etc/an4_train.transcription", "AN4").read_text(encoding="utf-8")
    # A line is "<s> WORDS </s> (prompt-speaker-b)", though some copies have no <s> and </s>.
    for said, utterance, speaker in re.findall(r"(.+)\((\w+-(\w+)-\w+)\)", transcription):
        audio = _file_in(folder, f"wav/an4_clstk/{speaker}/{utterance}.wav", "AN4")
        words = _words(re.sub("</?s>", "", said))
        yield CorpusRow(audio=str(audio), text=" ".join(words), speaker=speaker, age="adult")


def _file_in(folder: Path, name: str, corpus: str) -> Path:
    file = folder.resolve() / name
    if not file.is_file():
        raise Problem(f"{folder} has no {name}, so give the folder that holds the whole of {corpus}.")
    return file


def _table(file: Path) -> dict[str, str]:
    """Kaldi's kind: each line is a key, then a tab or a space, then its value."""
    return dict(re.findall(r"(\S+)[ \t]+(.*\S)", file.read_text(encoding="utf-8")))


def _words(text: str) -> list[str]:
    return re.findall("[a-z']+", text.lower())
