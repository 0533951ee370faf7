"""Fetches a model's source files, carrying on from wherever an earlier try stopped."""

import hashlib
from pathlib import Path

from edge_tutor.models.catalogue import CatalogueEntry, SourceFile
from edge_tutor.problem import Problem


def is_intact(path: Path, file: SourceFile) -> bool:
    if not path.is_file() or path.stat().st_size != file.size:
        return False
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest() == file.sha256


def download(entry: CatalogueEntry, file: SourceFile, target: Path) -> None:
    # `hf_hub_download` throws a partial file away when it is stopped; the layer below it can resume.
    import httpx2
    from huggingface_hub import hf_hub_url
    from huggingface_hub.errors import OfflineModeIsEnabled
    from huggingface_hub.file_download import http_get

    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        with target.open("ab") as stream:
            if stream.tell() < file.size:
                http_get(
                    hf_hub_url(entry.source, file.path, revision=entry.revision),
                    stream,
                    resume_size=stream.tell(),
                    expected_size=file.size,
                    displayed_filename=f"{entry.name} {target.name}",
                )
    except (httpx2.HTTPError, OfflineModeIsEnabled) as error:
        raise Problem(
            f"Could not download {file.path} of {entry.source} ({str(error).splitlines()[0]}). Connect to "
            "the internet and start again: the download carries on where it stopped. Or set model_sources "
            "to a folder that holds the files."
        ) from None
    if not is_intact(target, file):
        target.unlink()
        raise Problem(f"{file.path} of {entry.source} arrived damaged. Start again to fetch it afresh.")
