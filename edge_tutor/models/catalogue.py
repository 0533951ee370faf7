"""The list of models that the tutor knows how to fetch."""

import hashlib
from functools import cache
from pathlib import Path
from typing import Literal

import yaml
from pydantic import BaseModel

from edge_tutor.config import bundled

Role = Literal["listener", "safety", "deeper", "eager", "converser", "planner", "voice"]
# A sentence encoder and an entailment model. No setting names them, as the thresholds suit only these.
PARAPHRASE_MODELS = ("minilm-l6", "nli-deberta-xsmall")


class SourceFile(BaseModel):
    path: str
    size: int
    sha256: str


class CatalogueEntry(BaseModel):
    name: str
    roles: list[Role]
    source: str
    revision: str
    licence: str
    recipe: Literal["whisper-int8", "smollm-q4_0", "piper", "onnx", "deberta-int8"]
    prepared_mb: int
    files: list[SourceFile]
    adapter: str = ""  # a file in models/adapters, which is merged into it

    @property
    def identity(self) -> str:
        """Changes whenever the prepared weights would."""
        merged = f" with {_digest_of(self.adapter_file)}" if self.adapter_file else ""
        return f"{self.source}@{self.revision[:12]} {self.recipe}{merged}"

    @property
    def adapter_file(self) -> Path | None:
        return bundled.MODELS / "adapters" / self.adapter if self.adapter else None

    @property
    def download_bytes(self) -> int:
        return sum(file.size for file in self.files)


@cache
def _digest_of(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()[:12]


@cache
def catalogue() -> dict[str, CatalogueEntry]:
    models = yaml.safe_load((bundled.MODELS / "catalogue.yaml").read_bytes())["models"]
    return {name: CatalogueEntry(name=name, **fields) for name, fields in models.items()}
