"""The saved settings, and the safety policy that they name."""

from edge_tutor.config.settings import REMOTE_ROLES, Settings
from edge_tutor.deploy.checks.finding import Finding
from edge_tutor.problem import Problem
from edge_tutor.safety.policy import Policy


def check_settings() -> tuple[Finding, Settings | None]:
    settings = None
    try:
        settings = Settings.load()
        Policy.named_in(settings)
        for role in REMOTE_ROLES:
            settings.remote(role)
    except Problem as problem:
        return Finding.of("settings", problem), settings
    detail = f"The saved settings are sound. The tutor's next start will be in {settings.mode} mode."
    return Finding("settings", "ok", detail), settings
