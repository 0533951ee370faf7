"""The settings, and the safety policy that they name."""

from edge_tutor.deploy.checks.finding import Finding
from edge_tutor.problem import Problem
from edge_tutor.safety.policy import Policy
from edge_tutor.settings import Settings


def check_settings() -> tuple[Finding, Settings | None]:
    settings = None
    try:
        settings = Settings.load()
        Policy.named_in(settings)
    except Problem as problem:
        return Finding.of("settings", problem), settings
    return Finding("settings", "ok", f"They are sound, and the mode is {settings.mode}."), settings
