"""Settings: `settings.yaml` in the tutor's home, overridden by `EDGE_TUTOR_*` variables.

What neither sets comes from `edge-tutor tune`, and then from the profile.
"""

import os
import re
from ipaddress import IPv4Address
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import AfterValidator, Field, PrivateAttr, SecretStr, ValidationError, model_validator

from edge_tutor.config.remote_consent import LIST_NUMBER
from edge_tutor.formats.yaml_file import ANY_CASE, Document, Form, explain, fault
from edge_tutor.linux import usable_cores
from edge_tutor.problem import Problem

Mode = Literal["school", "home", "guest"]
TurnMode = Literal["auto", "strict", "hold"]
_MOST_USEFUL_THREADS = 4  # decoding is bound by memory beyond this
_MAY_BE_NONE = ("deeper", "planner")
_PROFILES: dict[str, dict[str, object]] = {
    "small": {"deeper": "none", "branches": 6},
    "large": {"branches": 16},
}

STANDARD_NEEDS_MB = 2800  # what a machine that is sold with 3 GB reports
TUNED = "tuned.yaml"
REMOTE_ROLES = ("converser", "planner")
UNTRAINED_WINDOW_S = 6  # Whisper learnt on 30 s; much below this it loops, unless it is trained not to


def home() -> Path:
    """The folder for settings and children's data."""
    return expanded(os.environ.get("EDGE_TUTOR_HOME") or user_data_path("edge-tutor"))


def expanded(path: str | Path) -> Path:
    return Path(os.path.expanduser(path))  # noqa: PTH111  (pathlib's raises on a name such as "~draft")


def fixed_by_variable(name: str) -> str:
    """The variable that outranks the file for this setting, if one is set."""
    variable = f"EDGE_TUTOR_{name.upper()}"
    return variable if os.environ.get(variable) else ""


def _is_address(pattern: str, url: str) -> bool:
    try:
        parts = urlsplit(url)
        return bool(re.fullmatch(pattern, url, re.I) and parts.hostname and parts.port != 0)
    except ValueError:
        return False


def _web_address(url: str) -> str:
    if url and not _is_address(r"https?://[^\s/@?#\\]+(/[^\s?#]*)?", url := url.strip()):
        raise fault(
            "this is no server's address. Write it like http://192.168.1.5:8080/v1, with no key in it."
        )
    return url


def _proxy_address(proxy: SecretStr) -> SecretStr:
    url = proxy.get_secret_value().strip()
    if url and not _is_address(r"https?://(?:[!-~]+@)?[a-z0-9_.:\[\]-]+/?", url):
        raise fault("this is no web proxy's address. Write it like http://proxy.school.example:3128.")
    return SecretStr(url)


Url = Annotated[str, AfterValidator(_web_address)]


class RemoteSettings(NamedTuple):
    """All that decides where one remote model's requests go, and as whom."""

    url: str
    model: str
    key: SecretStr = SecretStr("")
    proxy: SecretStr = SecretStr("")

    @property
    def host(self) -> str:
        return urlsplit(self.url).hostname or ""


class Settings(Form):
    version: Literal["1"] = "1"
    mode: Annotated[Mode, ANY_CASE] = "school"
    policy: Path | None = None
    child: str = Field("", max_length=100)
    keep_days: int = Field(0, ge=0, le=36_500)

    audio: Annotated[Literal["auto", "device", "browser"], ANY_CASE] = "auto"
    microphone: str | None = None
    speaker: str | None = None
    turns: Annotated[TurnMode, ANY_CASE] = "auto"
    voice_speed: float = Field(0.9, ge=0.5, le=1.5)
    port: int = Field(8470, ge=0, le=65535)
    tablets: bool = False
    tablet_address: IPv4Address | None = None
    tablet_port: int = Field(8471, ge=0, le=65535)

    models: Path = user_data_path("edge-tutor-models")
    model_sources: Path | None = None
    profile: Annotated[Literal["small", "standard", "large"], ANY_CASE] = "standard"
    listener: str = "whisper-base"
    safety: str = "smollm2-360m"
    deeper: str = "smollm2-1.7b"
    eager: str = "smollm2-360m"
    converser: str = "smollm2-360m"
    planner: str = "none"
    voice: str = "ljspeech"
    adapters: bool = True
    threads: int = Field(default_factory=lambda: min(usable_cores(), _MOST_USEFUL_THREADS), ge=1, le=64)
    close_window_s: int = Field(UNTRAINED_WINDOW_S, ge=UNTRAINED_WINDOW_S, le=30)
    gpu_layers: int = Field(0, ge=-1, le=999)

    branches: int = Field(10, ge=0, le=32)
    cache_mb: int = Field(300, ge=10, le=100_000)
    converser_url: Url = ""
    converser_model: str = ""
    converser_key: SecretStr = SecretStr("")
    planner_url: Url = ""
    planner_model: str = ""
    planner_key: SecretStr = SecretStr("")
    remote_proxy: Annotated[SecretStr, AfterValidator(_proxy_address)] = SecretStr("")  # may hold a password
    remote_tokens: int = Field(500_000, ge=0)
    remote_wait_s: float = Field(6, ge=1, le=300)
    remote_slots: int = Field(2, ge=1, le=32)
    remote_agreed: int = Field(0, ge=0)  # the number of the list of what is sent

    _origins: dict[str, str] = PrivateAttr(default_factory=dict)
    _is_demo: bool = PrivateAttr(False)

    @model_validator(mode="before")
    @classmethod
    def _with_its_profile(cls, data: Any) -> Any:
        return _PROFILES.get(str(data.get("profile")).lower(), {}) | data if isinstance(data, dict) else data

    @classmethod
    def load(cls) -> "Settings":
        values: dict[str, Any] = {}
        origins: dict[str, str] = {}
        for file in filter(Path.exists, (home() / TUNED, home() / "settings.yaml")):
            (document := Document.read(file)).as_form(cls)
            values |= document.data
            origins |= {name: document.where((name,)) for name in document.data}
        for name in cls.model_fields:
            if variable := fixed_by_variable(name):
                values[name], origins[name] = os.environ[variable], variable
        try:
            settings = cls.model_validate(values)
        except ValidationError as error:
            place, text = explain(error.errors()[0])
            raise Problem(f"{origins[str(place[0])]}: {text}") from None
        settings._origins = origins
        return settings

    @property
    def as_guest(self) -> "Settings":
        return self.model_copy(update={"mode": "guest"})

    @property
    def as_demo(self) -> "Settings":
        """A volunteer's words are neither stored nor sent to a remote model."""
        demo = self.as_guest.model_copy(update={f"{role}_url": "" for role in REMOTE_ROLES})
        demo._is_demo = True
        return demo

    @property
    def is_demo(self) -> bool:
        return self._is_demo

    def remote(self, role: str) -> RemoteSettings | None:
        url, model, key = (getattr(self, f"{role}_{part}") for part in ("url", "model", "key"))
        if url and not model:
            raise self.problem(f"{role}_url", f"name the server's model too, in {role}_model.")
        return RemoteSettings(url, model, key, self.remote_proxy) if url else None

    @property
    def has_agreed(self) -> bool:
        """To all that a remote model is sent. A higher number is no agreement, since its list is unseen."""
        return self.remote_agreed == LIST_NUMBER

    @property
    def awaits_agreement(self) -> bool:
        return not self.has_agreed and any(getattr(self, f"{role}_url") for role in REMOTE_ROLES)

    def uses(self, role: str) -> bool:
        return role not in _MAY_BE_NONE or getattr(self, role).lower() != "none"

    def was_chosen(self, name: str) -> bool:
        """By an adult, and not by `tune` or by default."""
        return name in self._origins and TUNED not in self._origins[name]

    def problem(self, name: str, text: str) -> Problem:
        """A fault in a setting that only shows when it is used, placed where it was set."""
        return Problem(f"{self._origins.get(name, f'the setting {name}')}: {text}")

    def path(self, name: str) -> Path:
        """A setting as a path. One in the file is relative to the file."""
        from_variable = self._origins.get(name, "").startswith("EDGE_TUTOR_")
        return (Path.cwd() if from_variable else home()) / expanded(getattr(self, name))
