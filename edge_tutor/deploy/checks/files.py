"""The saved settings and their safety policy, the teacher's lessons, and the stores."""

import os
import shlex
from pathlib import Path

from edge_tutor.classroom.backups.backup_folder import NOTES
from edge_tutor.classroom.library import own_lesson_files, passed_over
from edge_tutor.config.settings import REMOTE_ROLES, Settings, home
from edge_tutor.deploy.checks.finding import Finding
from edge_tutor.deploy.installer.compatibility import nearest_existing
from edge_tutor.dialogue.proofreading import checked_lesson
from edge_tutor.problem import Problem
from edge_tutor.safety.policy import Policy
from edge_tutor.storage.database import StorageAccessError, StorageError, quick_check
from edge_tutor.storage.loss import LossMarkers
from edge_tutor.storage.recovery.damaged_store import unsettled_in
from edge_tutor.storage.recovery.integrity import check_integrity
from edge_tutor.storage.schema import NOTES_SCHEMA
from edge_tutor.storage.store import open_quietly, was_made

_MENDS_ITSELF = "cache.db"
_REFILLS_ITSELF = "Open Grown-ups, then Safety. The tutor puts back whatever its automatic backups hold."


def check_lessons() -> list[Finding]:
    files, faults = own_lesson_files(), list(passed_over())
    for path in files.values():
        try:
            checked_lesson(path)
        except Problem as problem:
            faults.append(str(problem))
    sound = f"Your own are sound ({len(files)})." if files else "None of your own yet."
    return [Finding.of("lessons", fault, "warning") for fault in faults] or [Finding("lessons", "ok", sound)]


def check_stores() -> list[Finding]:
    folder = nearest_existing(home())
    if not (folder.is_dir() and os.access(folder, os.W_OK | os.X_OK)):
        remedy = "Make that a folder which this user may write to, or set EDGE_TUTOR_HOME to another."
        return [Finding("stores", "fault", f"Nothing can be saved in {home()}.", remedy)]
    stores = {path for path in home().glob("*.db") if path.name != _MENDS_ITSELF}
    stores |= {home() / "log.db"} if was_made(home() / "log.db") else set()
    stores |= {home() / name for name in NOTES if LossMarkers(home() / name).has("was-made")}
    findings = [_check_store(path) for path in sorted(stores)]
    for damage in unsettled_in(home())[:1]:
        detail = f"log.db was found {damage.state.fault}, so some earlier lessons may be lacking."
        remedy = "Open Grown-ups, then Records, to restore a backup."
        findings.append(Finding("stores", "warning", detail, remedy))
    return findings or [Finding("stores", "ok", "Nothing is stored yet.")]


def _check_store(path: Path) -> Finding:
    if path.exists() and not os.access(path, os.R_OK | os.W_OK):
        return Finding("stores", "fault", f"{path} is closed to this user.", "Make this user its owner.")
    if path.name in NOTES and not (path.exists() and path.stat().st_size):
        detail = f"{path} is {'empty' if path.exists() else 'missing'}, so notes or records may be lost."
        return Finding("stores", "fault", detail, _REFILLS_ITSELF)
    try:
        if path.name == "log.db":
            with open_quietly(path) as store:
                check_integrity(store)
        else:
            quick_check(path, NOTES_SCHEMA if path.name in NOTES else None)
    except StorageAccessError as error:
        remedy = "Close the tutor, see that the disk has room, and check again."
        return Finding("stores", "fault", f"{path} cannot be read ({error}).", remedy)
    except StorageError as error:
        remedy = "Restore it from a backup. Or move it to another folder, and the tutor begins a new one."
        remedy = _REFILLS_ITSELF if path.name in NOTES else remedy
        return Finding("stores", "fault", f"{path} is damaged ({error}).", remedy)
    except Problem as problem:
        return Finding.of("stores", problem)
    if path.name in NOTES and (report := LossMarkers(path).report):
        return Finding.of("stores", f"{report} Then clear the message under Safety.", "warning")
    if path.stat().st_mode & 0o077:
        remedy = f"Run: chmod 600 {shlex.quote(str(path))}"
        return Finding("stores", "warning", f"{path.name} is open to this machine's other users.", remedy)
    return Finding("stores", "ok", f"{path.name} is whole and private.")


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
