"""Proxies and certificates. Every server is on loopback, and no name is really looked up."""

import asyncio
import socket
import ssl
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from edge_tutor.config.settings import Settings
from edge_tutor.llm.engines.interface import Message, RemoteFault
from edge_tutor.llm.engines.openai_server import OpenAiServer
from edge_tutor.llm.engines.remote_route import is_local
from edge_tutor.problem import Problem
from tests.support.model_server import model_server

KEY, HELLO = "sk-not-for-a-proxy", "say Hello there."
CLOUD, CLASSROOM = "cloud.example", "models.school.example"


@pytest.fixture(autouse=True)
def names(monkeypatch):
    """As behind a proxy, the cloud's name is not known."""
    known = {"127.0.0.1": "127.0.0.1", CLASSROOM: "127.0.0.1"}

    def look_up(host, port, *_, **__):
        if not (address := known.get(host.decode() if isinstance(host, bytes) else host)):
            raise socket.gaierror
        return [(socket.AF_INET, socket.SOCK_STREAM, 6, "", (address, port or 0))]

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    return known


@pytest.fixture
def proxy():
    with model_server() as proxy:
        yield proxy


@pytest.fixture
def encrypted(tmp_path, monkeypatch):
    """A server whose certificate is the school's own, which SSL_CERT_FILE names."""
    key, name, now = (
        ec.generate_private_key(ec.SECP256R1()),
        x509.Name.from_rfc4514_string("CN=School"),
        datetime.now(UTC),
    )
    hosts = [x509.DNSName(CLOUD), x509.DNSName(CLASSROOM), x509.IPAddress(ip_address("127.0.0.1"))]
    draft = x509.CertificateBuilder(name, name, key.public_key(), 1, now - timedelta(1), now + timedelta(1))
    certificate = draft.add_extension(x509.SubjectAlternativeName(hosts), False).sign(key, hashes.SHA256())
    pem, file = serialization.Encoding.PEM, tmp_path / "school.pem"
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    file.write_bytes(private + certificate.public_bytes(pem))
    monkeypatch.setenv("SSL_CERT_FILE", str(file))
    (tls := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)).load_cert_chain(file)
    with model_server(tls) as server:
        yield server


def ask(url, proxy=""):
    """The reply, or the fault."""
    settings = Settings(
        converser_url=f"{url}/v1", converser_model="big", converser_key=KEY, remote_proxy=proxy
    )
    server = OpenAiServer(settings.remote("converser"))

    async def run():
        try:
            return "".join([piece async for piece in server.stream([Message("user", "my rabbit")], 10)])
        except RemoteFault as fault:
            return str(fault)
        finally:
            await server.close()

    return asyncio.run(run())


@pytest.mark.parametrize("scheme", ["http", "socks", "socks5"])
def test_a_proxy_in_the_environment_is_never_used(proxy, encrypted, monkeypatch, scheme):
    for name in ("http_proxy", "https_proxy", "all_proxy", "HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY"):
        monkeypatch.setenv(name, proxy.url.replace("http", scheme))
    with model_server() as plain:
        assert ask(plain.url) == ask(f"https://127.0.0.1:{encrypted.server_port}") == HELLO
    assert "set remote_proxy" in ask(f"https://{CLOUD}:{encrypted.server_port}")
    assert not proxy.seen


def test_a_cloud_model_is_reached_through_the_named_proxy_which_can_read_nothing(proxy, encrypted):
    assert ask(f"https://{CLOUD}:{encrypted.server_port}", proxy.url.replace("//", "//me:pass@")) == HELLO
    seen = "".join(proxy.seen)
    assert seen.startswith(f"CONNECT {CLOUD}:") and "Proxy-Authorization" in seen
    assert KEY not in seen and "my rabbit" not in seen
    assert KEY in encrypted.seen[0] and "Proxy-Authorization" not in encrypted.seen[0]


def test_the_named_proxy_gets_neither_a_classroom_address_nor_plain_http(proxy, encrypted):
    with model_server() as plain:
        for host in ("127.0.0.1", CLASSROOM):
            assert ask(f"https://{host}:{encrypted.server_port}", proxy.url) == HELLO
            assert ask(f"http://{host}:{plain.server_port}", proxy.url) == HELLO
        assert "only for an https://" in ask(f"http://{CLOUD}:{plain.server_port}", proxy.url)
    assert not proxy.seen


def test_a_proxy_that_is_down_is_named_as_the_cause(encrypted):
    with socket.socket() as deaf:  # ours, and not listening
        deaf.bind(("127.0.0.1", 0))
        down = f"http://me:turnip@127.0.0.1:{deaf.getsockname()[1]}"
        fault = ask(f"https://{CLOUD}:{encrypted.server_port}", down)
    assert "through the proxy" in fault and "turnip" not in fault


def test_what_counts_as_local(names):
    """Nothing is connected to."""
    names |= {"gpu.school.example": "10.1.2.3", "public.example": "11.1.1.1"}
    local = ["192.168.1.5", "172.16.0.9", "100.64.0.1", "::1", "fd00::1", "::ffff:10.0.0.1", "localhost"]
    local += ["gpu", "gpu.local", "gpu.lan.", "gpu.school.example"]
    hosts = [*local, "11.1.1.1", "public.example", CLOUD]
    assert [host for host in hosts if asyncio.run(is_local(host))] == local


def test_a_server_that_cannot_be_trusted_is_sent_nothing_and_the_cause_is_named(encrypted, monkeypatch, home):
    url = f"https://127.0.0.1:{encrypted.server_port}"
    monkeypatch.delenv("SSL_CERT_FILE")
    assert "does not trust" in ask(url)
    monkeypatch.setenv("SSL_CERT_FILE", str(home / "missing.pem"))
    assert "SSL_CERT_FILE" in ask(url) and not encrypted.seen


def test_a_proxy_of_another_kind_is_refused_without_showing_its_password(home):
    (home / "settings.yaml").write_text("remote_proxy: socks://me:turnip@127.0.0.1:1080")
    with pytest.raises(Problem, match=r"settings\.yaml:1: this is no web proxy's address") as raised:
        Settings.load()
    assert "turnip" not in str(raised.value)
