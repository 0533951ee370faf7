"""Changes `settings.yaml` for an adult who has no editor."""

from collections.abc import Mapping

import yaml
from pydantic import ValidationError

from edge_tutor.config.settings import REMOTE_ROLES, Settings, fixed_by_variable, home
from edge_tutor.formats.yaml_file import Document, explain
from edge_tutor.problem import Problem
from edge_tutor.storage.files import write_private


def settings_in_file() -> dict[str, str]:
    file = home() / "settings.yaml"
    return dict(Document.read(file).data) if file.exists() else {}


def change_settings(changes: Mapping[str, str]) -> None:
    """An empty value goes back to the default. Nothing is saved that would keep the tutor from starting."""
    values = {name: value for name, value in {**settings_in_file(), **changes}.items() if value}
    try:
        Settings.model_validate(values)
    except ValidationError as error:
        raise Problem(f"Nothing was changed: {explain(error.errors()[0])[1]}") from None
    given = {name for name in Settings.model_fields if name in values or fixed_by_variable(name)}
    for role in REMOTE_ROLES:
        if f"{role}_url" in given and f"{role}_model" not in given:
            raise Problem("Nothing was changed: give the model's name as well as its server's address.")
    text = yaml.safe_dump({"version": "1"} | values, allow_unicode=True, sort_keys=False)
    write_private(home() / "settings.yaml", text.encode())
