"""The list of models that the tutor knows how to fetch."""

from functools import cache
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

    @property
    def identity(self) -> str:
        """Changes whenever the prepared weights would."""
        return f"{self.source}@{self.revision[:12]} {self.recipe}"

    @property
    def download_bytes(self) -> int:
        return sum(file.size for file in self.files)


@cache
def catalogue() -> dict[str, CatalogueEntry]:
    models = yaml.safe_load((bundled.MODELS / "catalogue.yaml").read_bytes())["models"]
    return {name: CatalogueEntry(name=name, **fields) for name, fields in models.items()}
