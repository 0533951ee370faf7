"""Whether each model that the settings name is there and whole. Nothing is downloaded or loaded."""

import json
from pathlib import Path
from typing import get_args

from edge_tutor.config.remote_consent import HOW_TO_AGREE, NOT_AGREED
from edge_tutor.config.settings import Settings
from edge_tutor.deploy.checks.finding import Finding, Status
from edge_tutor.deploy.installer.manifest import MODEL_CHECKSUMS, Checksum
from edge_tutor.models.catalogue import PARAPHRASE_MODELS, CatalogueEntry, Role, catalogue
from edge_tutor.models.model_store import ModelStore
from edge_tutor.problem import Problem

_LEAST_SHARE = 0.98  # of the catalogue's size, which is rounded
_FROM_BUNDLE = "Install from the bundle again."
_PREPARE = "run `edge-tutor models prepare` with a network."


def check_models(settings: Settings) -> list[Finding]:
    model_store, findings = ModelStore(settings), []
    entries: dict[str, CatalogueEntry] = {}
    for role in get_args(Role):
        choice = getattr(settings, role).lower()
        if (entry := catalogue().get(choice)) and role in entry.roles:
            entries[choice] = entry
        elif settings.uses(role):
            findings.append(_check_own(model_store, role))
    entries |= {name: catalogue()[name] for name in PARAPHRASE_MODELS}
    folders = {name: model_store.folder_for(name, entry.identity) for name, entry in entries.items()}
    return [_check(entries[name], folder) for name, folder in folders.items()] + findings


def check_agreement(settings: Settings) -> list[Finding]:
    return [Finding("agreement", "warning", NOT_AGREED, HOW_TO_AGREE)] if settings.awaits_agreement else []


def damage_in(folder: Path, entry: CatalogueEntry) -> str | None:
    """A model from a bundle has checksums. One that was prepared here is known only by its size."""
    try:
        if (folder / MODEL_CHECKSUMS).exists():
            listed = json.loads((folder / MODEL_CHECKSUMS).read_bytes())
            changed = [name for name, fields in listed.items() if not Checksum(*fields).fits(folder / name)]
            return f"{changed[0]} is missing or changed" if changed else None
        megabytes = sum(path.stat().st_size for path in folder.rglob("*")) / 1e6
    except (OSError, ValueError, TypeError, AttributeError):
        return "its files cannot be read"
    is_short = megabytes < entry.prepared_mb * _LEAST_SHARE
    return f"it has {megabytes:.0f} MB of {entry.prepared_mb}" if is_short else None


def _check(entry: CatalogueEntry, folder: Path) -> Finding:
    if not folder.is_dir():
        remedy = f"{_FROM_BUNDLE} Or {_PREPARE}"
        is_needed = entry.name not in PARAPHRASE_MODELS  # a lesson goes on without those
        status: Status = "fault" if is_needed else "warning"
        return Finding("models", status, f"{entry.name} is not in {folder.parent}.", remedy)
    if damage := damage_in(folder, entry):
        remedy = f"{_FROM_BUNDLE} Or delete {folder}, and {_PREPARE}"
        return Finding("models", "fault", f"{entry.name} is damaged: {damage}.", remedy)
    known_by = "matches its checksums" if (folder / MODEL_CHECKSUMS).exists() else "has its full size"
    return Finding("models", "ok", f"{entry.name} {known_by}.")


def _check_own(model_store: ModelStore, role: Role) -> Finding:
    try:
        return Finding("models", "ok", f"Your own {role}, {model_store.for_role(role).path}, is there.")
    except Problem as problem:
        return Finding.of("models", problem)
