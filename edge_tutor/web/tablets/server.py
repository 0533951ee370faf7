"""Opens and shuts the one port that the classroom's network can reach."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import nullcontext, suppress
from ipaddress import IPv4Address
from typing import NamedTuple

import ifaddr
import uvicorn

from edge_tutor.config.settings import Settings, home
from edge_tutor.problem import Problem
from edge_tutor.storage.tablet_store import Tablet
from edge_tutor.web.child_screen import ChildScreen
from edge_tutor.web.middleware import config_for
from edge_tutor.web.tablets.pages import application
from edge_tutor.web.tablets.pairing import Pairing

_LOOK_EVERY_S, _QUIET_FAILURES = 10, 3
_NOT_A_NETWORK = ("docker", "veth", "virbr", "br-", "tun")


class _SecondServer(uvicorn.Server):
    capture_signals = nullcontext  # type: ignore[assignment]  # Ctrl-C is the main server's


class _Listening(NamedTuple):
    host: IPv4Address
    port: int  # as the settings give it
    address: str
    server: uvicorn.Server
    serving: asyncio.Task[None]


class TabletServer:
    def __init__(self, screen: ChildScreen) -> None:
        self._screen = screen
        self._open: _Listening | None = None
        self._settings = Settings()
        self._changing = asyncio.Lock()
        self.pairing = Pairing(home() / "tablets.db")
        self.is_on = False  # it may still be shut, for a fault
        self.is_kept_off = False  # by an adult, whatever the settings say
        self.fault = ""

    @property
    def address(self) -> str:
        """Empty while it is shut."""
        return self._open.address if self._open else ""

    @property
    def chosen_address(self) -> IPv4Address | None:
        return self._settings.tablet_address

    async def follow_the_settings(self) -> None:
        """While they cannot be read, it follows those that it read last."""
        async with self._changing:
            with suppress(Problem):
                self._settings = Settings.load()
            self.is_on = self._settings.tablets and not self.is_kept_off
            try:
                await (self._open_for(self._settings) if self.is_on else self.shut())
                self.fault = ""
            except Problem as problem:
                self.fault = str(problem)

    async def keep_up(self, warn: Callable[[str], None]) -> None:
        """The network is often ready after the tutor is, and may give the device another address."""
        await self.follow_the_settings()
        failures = 0
        while True:
            await asyncio.sleep(_LOOK_EVERY_S)
            await self.follow_the_settings()
            if (failures := failures + 1 if self.fault else 0) == _QUIET_FAILURES:
                warn(self.fault)

    async def shut(self) -> None:
        self.pairing.cancel_invitation()
        was, self._open = self._open, None
        if was:
            was.server.should_exit = True
            await asyncio.shield(was.serving)

    def unpair(self, tablet_id: str) -> Tablet | None:
        """Returns the tablet, if it was paired."""
        if tablet := self.pairing.tablets.get(tablet_id):
            self.pairing.unpair(tablet_id)
            self._screen.forget(tablet_id)
        return tablet

    async def _open_for(self, settings: Settings) -> None:
        from edge_tutor.web.tablets.certificate import certificate_for  # its library is slow to import

        hosts = [settings.tablet_address] if settings.tablet_address else list(local_addresses())
        if self._open and self._open.host in hosts and self._open.port == settings.tablet_port:
            return
        await self.shut()
        self.pairing.load()
        if not hosts:
            raise Problem(
                "Tablets cannot connect, as this device is on no local network. "
                "Join the classroom's Wi-Fi, which needs no internet."
            )
        try:
            listening = socket.create_server((str(hosts[0]), settings.tablet_port))
        except OSError as error:
            raise Problem(
                f"Tablets cannot connect at {hosts[0]}, port {settings.tablet_port} ({error.strerror}). "
                "Choose another network under Grown-ups, Tablets, or close the program that has that port."
            ) from None
        try:
            certificate = certificate_for(hosts[0], home())
        except OSError as error:
            listening.close()
            raise Problem(f"Tablets cannot connect ({error}). Make room on the disk.") from None
        pages = application(self._screen, self.pairing, str(hosts[0]), certificate)
        server = _SecondServer(config_for(pages, ssl_certfile=certificate))
        address = f"https://{hosts[0]}:{listening.getsockname()[1]}"
        serving = asyncio.create_task(server.serve([listening]))
        self._open = _Listening(hosts[0], settings.tablet_port, address, server, serving)


def local_addresses() -> dict[IPv4Address, str]:
    """Never a public one. Each has its adapter's name, and Wi-Fi comes first."""
    adapters = (each for each in ifaddr.get_adapters() if not each.name.startswith(_NOT_A_NETWORK))
    return {
        address: adapter.name
        for adapter in sorted(adapters, key=lambda each: not each.name.startswith("w"))
        for ip in adapter.ips
        if ip.is_IPv4 and (address := IPv4Address(ip.ip)).is_private and not address.is_loopback
    }
