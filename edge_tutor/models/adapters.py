"""The bundled LoRA adapters, each of which fits one role on one model's weights."""

from pathlib import Path

import gguf

from edge_tutor.config import bundled


def adapter_for(role: str, identity: str) -> Path | None:
    """On any other weights an adapter would do harm, so those get a prompt with examples instead."""
    files = sorted((bundled.MODELS / "adapters").glob(f"{role}-*.gguf"))
    return next(
        (file for file in files if gguf.GGUFReader(file).fields["adapter.trained_on"].contents() == identity),
        None,
    )
