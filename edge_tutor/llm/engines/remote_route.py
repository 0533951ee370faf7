"""How a remote model is reached: directly, or through the proxy that the settings name."""

import asyncio
import socket
import ssl
from ipaddress import ip_address
from urllib.parse import urlsplit

import httpx2

from edge_tutor.llm.engines.interface import RemoteFault

_LOCAL_ENDINGS = (".local", ".localhost", ".localdomain", ".lan", ".internal", ".home.arpa")
_LOOK_UP_S = 2  # behind a proxy, a look-up of an outside name may never be answered
_TIMEOUT = httpx2.Timeout(None, connect=5)  # the caller keeps a deadline for the whole reply


class Route:
    """No proxy, header or key is taken from the environment. Which authorities to trust is."""

    def __init__(self, url: str, proxy: str) -> None:
        parts = urlsplit(url)
        self._host, self._is_encrypted = parts.hostname or "", parts.scheme == "https"
        self._has_a_proxy, self._fault = bool(proxy), ""
        trust = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        try:
            trust = httpx2.create_ssl_context() if self._is_encrypted else trust
        except OSError:
            self._fault = "cannot be checked, as SSL_CERT_FILE names no file of certificates. Correct it"
        self._direct = _client(trust, None)
        # A proxy would read plain HTTP, key and all. HTTPS passes through it still encrypted.
        self._proxied = _client(trust, proxy) if proxy and self._is_encrypted else None
        self._chosen: httpx2.AsyncClient | None = None

    async def client(self) -> httpx2.AsyncClient:
        if self._fault:
            raise RemoteFault(self._fault)
        if not self._chosen:
            self._chosen = self._proxied if self._proxied and not await is_local(self._host) else self._direct
        return self._chosen

    def failed(self, error: httpx2.TransportError) -> RemoteFault:
        """The route is chosen afresh, since the network may have been down when it was chosen."""
        was_proxied = self._proxied is not None and self._chosen is self._proxied
        self._chosen = None
        if _is_about_a_certificate(error):
            return RemoteFault(
                "has a certificate that this device does not trust. Check the address and the clock, "
                "or add the school's authority to the system's certificates"
            )
        if was_proxied:
            return RemoteFault("cannot be reached through the proxy. Check the address, and remote_proxy")
        unreached = "cannot be reached. Check the address and the network"
        if _is_plainly_local(self._host) or self._proxied:
            return RemoteFault(unreached)
        if self._has_a_proxy:
            return RemoteFault(f"{unreached}. The proxy is used only for an https:// address")
        return RemoteFault(f"{unreached}. If the school needs a proxy, set remote_proxy")

    async def close(self) -> None:
        for client in filter(None, (self._direct, self._proxied)):
            await client.aclose()


async def is_local(host: str) -> bool:
    """Whether it is on this device or a private network. A name that only a proxy can look up is not."""
    if _is_plainly_local(host):
        return True
    try:
        async with asyncio.timeout(_LOOK_UP_S):
            found = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        return False
    return any(_is_plainly_local(str(address[0])) for *_, address in found)


def _is_plainly_local(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        name = host.removesuffix(".")
        return "." not in name or name.endswith(_LOCAL_ENDINGS)
    return not (getattr(address, "ipv4_mapped", None) or address).is_global


def _client(trust: ssl.SSLContext, proxy: str | None) -> httpx2.AsyncClient:
    return httpx2.AsyncClient(
        verify=trust, proxy=proxy, trust_env=False, follow_redirects=False, timeout=_TIMEOUT
    )


def _is_about_a_certificate(error: BaseException | None) -> bool:
    while error and not isinstance(error, ssl.SSLCertVerificationError):
        error = error.__cause__ or error.__context__
    return error is not None
