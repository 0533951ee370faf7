"""What the running tutor does, which is not always what the saved settings say."""

from dataclasses import dataclass

from anyio import from_thread

from edge_tutor.config.settings import REMOTE_ROLES, RemoteSettings, Settings
from edge_tutor.deploy.checks.files import check_settings
from edge_tutor.models.remote_models import may_send
from edge_tutor.web.grown_ups.request_context import AdminApp

PURPOSES = {"converser": "replies", "planner": "planning"}
LABELS = {
    "mode": "the mode",
    "turns": "taking turns",
    "voice_speed": "the usual voice speed",
    "audio": "the microphone and speaker",
    "remote_tokens": "the most tokens in an hour",
    "remote_wait_s": "the time for a remote reply",
    "remote_agreed": "the agreement to what is sent",
    **{f"{role}_url": f"the server for {purpose}" for role, purpose in PURPOSES.items()},
    **{f"{role}_model": f"the model for {purpose}" for role, purpose in PURPOSES.items()},
    **{f"{role}_key": f"the key for {purpose}" for role, purpose in PURPOSES.items()},
}

_NEED_NO_RESTART = ("keep_days", "remote_agreed", "tablets", "tablet_address", "tablet_port")


@dataclass(frozen=True)
class SettingsInUse:
    settings: Settings  # those that it started with
    saved: Settings | None  # None if they cannot be read
    fault: str  # why it would not start on the saved settings
    sending: dict[str, RemoteSettings]  # the remote models in use, by role
    has_tablets: bool

    @property
    def changes_at_restart(self) -> list[str]:
        """The names of the settings that a restart would bring into use."""
        if not self.saved or self.fault:
            return []
        coming = self.saved.as_demo if self.settings.is_demo else self.saved
        changed = [
            name
            for name in Settings.model_fields
            if getattr(coming, name) != getattr(self.settings, name) and self._waits_for_restart(name)
        ]
        named = [role for role in REMOTE_ROLES if coming.has_agreed and coming.remote(role)]
        return changed + [f"{role}_url" for role in named if role not in self.sending]

    @property
    def changes_in_words(self) -> str:
        return ", ".join(LABELS.get(name, name) for name in self.changes_at_restart)

    def _waits_for_restart(self, name: str) -> bool:
        if name in _NEED_NO_RESTART:
            return False
        if name.startswith("remote_"):
            return bool(self.sending)
        if name == "port":
            return self.settings.port != 0  # any port meets that
        return not name.startswith(("converser_", "planner_"))


def settings_in_use(app: AdminApp) -> SettingsInUse:
    """First it acts on what needs no restart, in case the file was edited by hand."""
    settings, remote_models = app.screen_session.sign_in.settings, app.screen_session.tutor.remote_models
    from_thread.run(app.tablets.follow_the_settings)
    sending = {}
    for role, remote_model in remote_models.items():
        if not may_send(role, remote := settings.remote(role)):
            from_thread.run_sync(remote_model.turn_off)
        if remote and remote_model.is_on:
            sending[role] = remote
    finding, saved = check_settings()
    fault = "" if finding.status == "ok" else f"{finding.detail} {finding.remedy}"
    return SettingsInUse(settings, saved, fault, sending, has_tablets=bool(app.tablets.address))
