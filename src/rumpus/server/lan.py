"""This computer on the home network: its addresses, and the certificate that lets phones use their sensors."""

import os
import socket
import ssl
from datetime import UTC, datetime, timedelta
from ipaddress import IPv4Address
from pathlib import Path

import ifaddr
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from rumpus.errors import BadInput

LIFETIME = timedelta(days=800)  # Apple refuses more than 825


def addresses() -> list[str]:
    """The likeliest to be the home network first, and loopback last."""
    found = {IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4}
    usable = [address for address in found if not address.is_link_local]
    return [str(ip) for ip in sorted(usable, key=lambda ip: (ip.is_loopback, ip.packed[:2] != b"\xc0\xa8", ip))]


def host_names() -> list[str]:
    name = socket.gethostname().lower().removesuffix(".local")
    return ["localhost", *([name, f"{name}.local"] if name.isascii() else [])]


def tls_context(folder: Path) -> ssl.SSLContext:
    path = folder / "certificate.pem"
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        if not path.exists() or _has_expired(path):
            _write_private(path, _new_key_and_certificate())
        context.load_cert_chain(path)
    except (ValueError, ssl.SSLError):
        raise BadInput(f"{path}: the certificate is damaged; delete it, and a new one will be made") from None
    return context


def _has_expired(path: Path) -> bool:
    return x509.load_pem_x509_certificate(path.read_bytes()).not_valid_after_utc < datetime.now(UTC)


def _write_private(path: Path, data: bytes) -> None:
    draft = path.with_suffix(".part")
    with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(data)
    draft.replace(path)


def _new_key_and_certificate() -> bytes:
    key = rsa.generate_private_key(public_exponent=65537, key_size=2048)
    name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "Rumpus")])
    names = [*map(x509.DNSName, host_names()), *(x509.IPAddress(IPv4Address(ip)) for ip in addresses())]
    start = datetime.now(UTC) - timedelta(days=1)  # a phone's clock may be behind
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number(), start, start + LIFETIME)
        .add_extension(x509.SubjectAlternativeName(names), critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return private + certificate.public_bytes(pem)
