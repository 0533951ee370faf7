"""What becomes of a remote model's saved key when its address is changed. It never goes to another server."""

from typing import NamedTuple
from urllib.parse import urlsplit

from edge_tutor.config.settings import Settings, fixed_by_variable
from edge_tutor.problem import Problem
from edge_tutor.web.grown_ups.settings_in_use import PURPOSES

_USUAL_PORTS = {"http": 80, "https": 443}


class KeyChange(NamedTuple):
    key: str | None  # to be saved; empty removes the saved one, and None leaves it
    told: str = ""


def key_change(
    role: str, saved: Settings, started_with: Settings, url: str, typed_key: str, *, is_removed: bool
) -> KeyChange:
    name, purpose = f"{role}_key", PURPOSES[role]
    stays = is_same_server(getattr(saved, f"{role}_url"), url)
    if variable := fixed_by_variable(name):
        if url and not (stays or is_same_server(getattr(started_with, f"{role}_url"), url)):
            raise Problem(
                f"Nothing was changed: the key for {purpose} is fixed by {variable}, and would go to a "
                "server that it may not be meant for. Ask whoever installed the tutor to set the address."
            )
        return KeyChange(None)
    if typed_key and not url:
        raise Problem(
            f"Nothing was changed: give the address of the server for {purpose} as well as its key."
        )
    if typed_key:
        return KeyChange(typed_key)
    if not getattr(saved, name).get_secret_value() or (stays and not is_removed):
        return KeyChange(None)
    told = f"The key for {purpose} was removed"
    if url and not is_removed:
        told += ", since it was saved for another server. If this one needs a key, type it in"
    return KeyChange("", f"{told}.")


def is_same_server(before: str, after: str) -> bool:
    """Its path may differ, and it may go from HTTP to HTTPS, but not back: the key would travel in clear."""
    try:
        old, new = urlsplit(before), urlsplit(after)
        ports = {None if each.port == _USUAL_PORTS.get(each.scheme) else each.port for each in (old, new)}
    except ValueError:
        return False
    return old.hostname == new.hostname and len(ports) == 1 and new.scheme in (old.scheme, "https")
