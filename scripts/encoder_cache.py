"""Keeps an encoder's activations on disk, so that training can be stopped, or run again on more lines."""

import io
import sqlite3
from pathlib import Path

import numpy as np

from edge_tutor.safety.head import Activations, Encoder


class CachedEncoder:
    def __init__(self, encoder: Encoder, file: Path) -> None:
        self.identity, self._encoder = encoder.identity, encoder
        self._database = sqlite3.connect(file, isolation_level=None, timeout=60)
        self._database.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF;"
            "CREATE TABLE IF NOT EXISTS read "
            "(model, context, text, arrays, PRIMARY KEY (model, context, text))"
        )

    def encode(self, context: str, text: str) -> Activations:
        key = self.identity, context, text
        query = "SELECT arrays FROM read WHERE (model, context, text) = (?, ?, ?)"
        if row := self._database.execute(query, key).fetchone():
            saved = io.BytesIO(row[0])
            return Activations(np.load(saved), np.load(saved).astype(np.float32))
        activations, saved = self._encoder.encode(context, text), io.BytesIO()
        np.save(saved, activations.whole)
        np.save(saved, activations.by_word.astype(np.float16))
        self._database.execute("INSERT OR IGNORE INTO read VALUES (?, ?, ?, ?)", (*key, saved.getvalue()))
        return activations
