"""Which prepared models go into a bundle."""

from pathlib import Path
from typing import get_args

from edge_tutor.config.settings import Settings
from edge_tutor.deploy.checks.models import damage_in
from edge_tutor.models.catalogue import Role, catalogue
from edge_tutor.models.model_store import ModelStore
from edge_tutor.problem import Problem

_CACHES = ("prompts", "timed-voice")  # large, and made again on any machine that needs them


def bundled_models(settings: Settings) -> list[Path]:
    """All that is prepared and current. Settings do not travel, so the default models are prepared too."""
    roles = get_args(Role)
    defaults = {role: Settings.model_fields[role].default for role in roles}
    model_store = ModelStore(settings.model_copy(update=defaults))
    for role in roles:
        model_store.for_role(role)
    model_store.from_catalogue(catalogue()["john"])  # the child in `demo` and `bench`
    current = {name: model_store.folder_for(name, entry.identity) for name, entry in catalogue().items()}
    folders = []
    for folder in sorted(settings.path("models").glob("*@????????")):
        name = folder.name.partition("@")[0]
        if name in _CACHES or current.get(name, folder) != folder:
            continue
        if name in current and (damage := damage_in(folder, catalogue()[name])):
            raise Problem(f"The model {name} is damaged: {damage}. Delete {folder} and start again.")
        folders.append(folder)
    return folders
