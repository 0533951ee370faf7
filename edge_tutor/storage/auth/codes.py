"""Codes that an adult copies by hand, and the hash under which a PIN is stored."""

import hashlib
import re
import secrets

_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none is easily taken for another


def new_code(groups: int) -> str:
    return "-".join("".join(secrets.choice(_LETTERS) for _ in range(4)) for _ in range(groups))


def plain(typed: str) -> bytes:
    return re.sub(r"[\s-]", "", typed).upper().encode(errors="replace")


def pin_hash(typed: str, salt: bytes) -> bytes:
    return hashlib.scrypt(plain(typed), salt=salt, n=2**14, r=8, p=1)
