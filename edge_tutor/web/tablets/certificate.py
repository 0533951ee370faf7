"""The certificate for HTTPS, without which a browser gives a page no microphone.

It is signed by an authority whose key is thrown away at once, so a tablet that is told to trust that
authority trusts this device's address and nothing else.
"""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from ipaddress import IPv4Address
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from edge_tutor.storage.files import write_private

_GOOD_FROM, _GOOD_FOR = timedelta(days=30), timedelta(days=820)  # iOS refuses over 825 days
_PEM = serialization.Encoding.PEM


def certificate_for(address: IPv4Address, folder: Path) -> Path:
    """A file of the key, the certificate and its authority. It is kept for as long as it fits."""
    file = folder / "tablets.pem"
    with suppress(FileNotFoundError, ValueError):
        kept = x509.load_pem_x509_certificates(file.read_bytes())[0]
        names = kept.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
        is_current = kept.not_valid_before_utc < datetime.now(UTC) < kept.not_valid_after_utc
        if is_current and names.get_values_for_type(x509.IPAddress) == [address]:
            return file
    write_private(file, _made_for(address))
    return file


def authority_in(file: Path) -> bytes:
    return x509.load_pem_x509_certificates(file.read_bytes())[-1].public_bytes(serialization.Encoding.DER)


def _made_for(address: IPv4Address) -> bytes:
    signer, key = (ec.generate_private_key(ec.SECP256R1()) for _ in range(2))
    issuer, starts = f"Edge Tutor at {address}", datetime.now(UTC) - _GOOD_FROM

    def signed(subject: str, own: ec.EllipticCurvePrivateKey, *extensions: x509.ExtensionType) -> bytes:
        by, to = (x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, name)]) for name in (issuer, subject))
        serial, ends = x509.random_serial_number(), starts + _GOOD_FOR
        draft = x509.CertificateBuilder(by, to, own.public_key(), serial, starts, ends)
        draft = draft.add_extension(x509.BasicConstraints(ca=own is signer, path_length=None), critical=True)
        for each in (x509.SubjectKeyIdentifier.from_public_key(own.public_key()), *extensions):
            draft = draft.add_extension(each, critical=False)
        return draft.sign(signer, hashes.SHA256()).public_bytes(_PEM)

    signs_certificates = x509.KeyUsage(False, False, False, False, False, True, False, False, False)
    ours = signed(
        str(address),
        key,
        x509.SubjectAlternativeName([x509.IPAddress(address)]),
        x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]),
        x509.AuthorityKeyIdentifier.from_issuer_public_key(signer.public_key()),
    )
    private = key.private_bytes(_PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return private + ours + signed(issuer, signer, signs_certificates)
