"""What a page's handler is given, and the kinds of answer that it can give."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any, TypeVar
from urllib.parse import quote

from starlette.datastructures import FormData, UploadFile
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response, StreamingResponse

from edge_tutor.config.remote_consent import NOT_AGREED
from edge_tutor.config.settings import Settings, home
from edge_tutor.problem import Problem
from edge_tutor.safeguarding.lead import LeadAccess
from edge_tutor.safeguarding.records import Records
from edge_tutor.storage.children.child import GUEST
from edge_tutor.storage.children.roster import Roster
from edge_tutor.storage.store import Store
from edge_tutor.web.child_screen import ChildScreen
from edge_tutor.web.grown_ups.logins import FlashMessage, Login, Logins
from edge_tutor.web.grown_ups.rendering import ROOT, rendered
from edge_tutor.web.screen_session import ScreenSession
from edge_tutor.web.tablets.server import TabletServer

NEEDS_THE_LEAD = "That needs the safeguarding lead's passphrase."
_CHUNK_BYTES = 1 << 20
_MOST_FILE_NAME_BYTES = 200

T = TypeVar("T")


class AdminApp:
    """What the pages share."""

    def __init__(self, screen_session: ScreenSession, restart: Callable[[], None]) -> None:
        self.screen_session, self.restart = screen_session, restart
        self.logins, self.screen = Logins(), ChildScreen(screen_session)
        self.tablets = TabletServer(self.screen)


@dataclass
class RequestContext:
    app: AdminApp
    request: Request
    form: FormData
    login: Login  # a blank one, on a page that anyone may see
    opened: ExitStack = field(default_factory=ExitStack)

    @cached_property
    def store(self) -> Store:
        """Its own connection, so that a report never holds up a lesson."""
        return self.opened.enter_context(closing(Store(home() / "log.db", self.complain)))

    @property
    def screen_session(self) -> ScreenSession:
        return self.app.screen_session

    @property
    def settings(self) -> Settings:
        """Those that the tutor started with."""
        return self.screen_session.sign_in.settings

    @property
    def roster(self) -> Roster:
        return Roster(self.store)

    @property
    def records(self) -> Records:
        """The running tutor's, which knows of any note that is only in memory."""
        return self.screen_session.tutor.records.opened_with(self.login.access)

    @property
    def access(self) -> LeadAccess:
        if not self.login.access:
            raise Problem(NEEDS_THE_LEAD)
        return self.login.access

    def __getitem__(self, name: str) -> str:
        """From the path, the form or the query."""
        request = self.request
        value = request.path_params.get(name) or self.form.get(name) or request.query_params.get(name)
        return value.strip() if isinstance(value, str) else ""

    def all_of(self, name: str) -> list[str]:
        return [value.strip() for value in self.form.getlist(name) if isinstance(value, str)]

    def one_of(self, name: str, allowed: tuple[T, ...]) -> T:
        for choice in allowed:
            if choice == self[name]:
                return choice
        raise Problem("That choice was not understood. Reload the page, and try again.")

    def uploads(self) -> list[UploadFile]:
        files = [each for each in self.form.getlist("file") if isinstance(each, UploadFile) and each.filename]
        if not files:
            raise Problem("Choose a file first.")
        return files

    def upload_into(self, folder: Path) -> Path:
        upload = self.uploads()[0]
        name = (upload.filename or "").replace("\\", "/").rpartition("/")[2].lstrip(".~ ")
        if not name or not name.isprintable() or len(name.encode()) > _MOST_FILE_NAME_BYTES:
            raise Problem("That file's name cannot be used. Give it a short, plain one.")
        (folder / name).write_bytes(upload.file.read())
        return folder / name

    def complain(self, text: str) -> None:
        self.login.message = FlashMessage(text, is_a_fault=True)

    def page(self, template: str, status: int = 200, **values: Any) -> Response:
        message, self.login.message = self.login.message, None
        shared = {"message": message, "not_agreed": NOT_AGREED if self._awaits_agreement() else ""}
        return self.fragment(template, status, **shared | values)

    def _awaits_agreement(self) -> bool:
        """As it did when the tutor started, unless the settings have been changed since."""
        try:
            return self.screen_session.sign_in.settings.awaits_agreement and Settings.load().awaits_agreement
        except Problem:
            return False

    def fragment(self, template: str, status: int = 200, **values: Any) -> Response:
        """It leaves any message for the next whole page."""
        screen_session = self.screen_session
        names = {child.id: child.name for child in screen_session.sign_in.children}
        shared = {
            "path": self.request.url.path,
            "notices": [*screen_session.notices],
            "urgent_notices": screen_session.alerts.notices,
            "calls": screen_session.alerts.calls,
            "names": names | {GUEST.id: "A guest"},
        }
        return HTMLResponse(rendered(template, shared | values), status)

    def refused(self, text: str, then: str) -> Response:
        self.complain(text)
        return self.done("", then)

    def done(self, text: str, then: str) -> Response:
        if text:
            self.login.message = FlashMessage(text)
        return RedirectResponse(f"{ROOT}{then}", 303)


def download(name: str, kind: str, write: Callable[[IO[bytes]], object]) -> Response:
    """Through a file with no name, so that nothing can be left behind."""
    with ExitStack() as on_failure:
        file = on_failure.enter_context(TemporaryFile(dir=home()))
        write(file)
        opened, length = on_failure.pop_all(), file.tell()

    def chunks() -> Iterator[bytes]:
        with opened:
            file.seek(0)
            yield from iter(lambda: file.read(_CHUNK_BYTES), b"")

    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    headers = {"Content-Disposition": disposition, "Content-Length": str(length)}
    return StreamingResponse(chunks(), headers=headers, media_type=kind)
