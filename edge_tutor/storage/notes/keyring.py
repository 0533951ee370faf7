"""The keys that seal restricted records, and the secrets that open those keys. It touches no file."""

import hashlib
import secrets
import time
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Annotated, Literal, Self

from nacl.exceptions import CryptoError
from nacl.public import PrivateKey, PublicKey, SealedBox
from nacl.pwhash import argon2id
from nacl.secret import SecretBox
from pydantic import ConfigDict, Field

from edge_tutor.formats.frozen import Frozen
from edge_tutor.problem import Problem
from edge_tutor.storage.auth.codes import pin_hash, plain

MAX_OTHER_LOCKS = 20  # a wrong passphrase is tried on each

_ARGON_PASSES, _ARGON_BYTES = 4, 128 << 20  # part of the format: a change needs a new kind of `Secret`

KeyId = Annotated[str, Field(pattern="^[0-9a-f]{64}$")]  # a public key
Keys = Mapping[str, PrivateKey]  # by id
Secret = Literal["passphrase", "code", "pin", "pin's code", "none"]  # a PIN comes from an earlier release


class Base64Model(Frozen):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")


class Sealed(Base64Model):
    key: KeyId
    box: bytes

    @classmethod
    def to(cls, key: str, content: bytes) -> Self:
        return cls(key=key, box=SealedBox(PublicKey(bytes.fromhex(key))).encrypt(content))

    def opened(self, keys: Keys) -> bytes | None:
        with suppress(KeyError, CryptoError):
            return SealedBox(keys[self.key]).decrypt(self.box)
        return None


class WrappedKey(Base64Model):
    """A private key, encrypted under one secret."""

    secret: Secret
    salt: Annotated[bytes, Field(min_length=16, max_length=16)]
    box: bytes

    @classmethod
    def of(cls, key: PrivateKey, secret: Secret, typed: str) -> Self:
        salt = secrets.token_bytes(16)
        return cls.under(key, secret, salt, _stretched(secret, typed, salt))

    @classmethod
    def under(cls, key: PrivateKey, secret: Secret, salt: bytes, stretched: bytes) -> Self:
        return cls(secret=secret, salt=salt, box=bytes(_secret_box(stretched).encrypt(bytes(key))))

    def opened(self, typed: str) -> PrivateKey | None:
        box = _secret_box(_stretched(self.secret, typed, self.salt))
        with suppress(CryptoError):
            return PrivateKey(box.decrypt(self.box))
        return None


class LockedKey(Base64Model):
    """One lead's key pair. Each new passphrase gets a new pair, which holds the earlier private keys."""

    key: KeyId
    wrapped: Annotated[tuple[WrappedKey, ...], Field(min_length=1, max_length=2)]
    earlier: dict[KeyId, Sealed] = Field(default_factory=dict)
    unconfirmed_code: Sealed | None = None  # until the lead says that it is written down
    unix_time: float = Field(ge=0, lt=1e11, default_factory=lambda: time.time())
    replaced_a_lost_one: bool = False

    @classmethod
    def unprotected(cls) -> Self:
        key = PrivateKey.generate()
        return cls(key=id_of(key), wrapped=(WrappedKey.of(key, "none", ""),))

    @classmethod
    def under_pin(cls, salt: bytes, hashed_pin: bytes, hashed_code: bytes) -> Self:
        """The hashes must then be deleted."""
        key = PrivateKey.generate()
        by_pin = WrappedKey.under(key, "pin", salt, hashed_pin)
        return cls(key=id_of(key), wrapped=(by_pin, WrappedKey.under(key, "pin's code", salt, hashed_code)))

    @classmethod
    def under_passphrase(cls, key: PrivateKey, passphrase: str, code: str) -> Self:
        wrapped = WrappedKey.of(key, "passphrase", passphrase), WrappedKey.of(key, "code", code)
        return cls(key=id_of(key), wrapped=wrapped, unconfirmed_code=Sealed.to(id_of(key), code.encode()))

    @property
    def secret(self) -> Secret:
        return self.wrapped[0].secret

    @property
    def ids(self) -> set[str]:
        return {self.key, *self.earlier}

    def opened(self, typed: str) -> tuple[Secret, Keys] | None:
        for wrapped in self.wrapped:
            if (key := wrapped.opened(typed)) and id_of(key) == self.key:
                return wrapped.secret, self.with_earlier({self.key: key})
        return None

    def unprotected_keys(self) -> Keys:
        opened = self.opened("") if self.secret == "none" else None
        return opened[1] if opened else {}

    def with_earlier(self, keys: Keys) -> Keys:
        found, count = dict(keys), 0
        while count != (count := len(found)):  # an earlier key may itself hold earlier ones
            for sealed in [sealed for key, sealed in self.earlier.items() if key not in found]:
                if (content := sealed.opened(found)) and len(content) == PrivateKey.SIZE:
                    found[id_of(PrivateKey(content))] = PrivateKey(content)
        return found

    def inheriting(self, keys: Keys) -> Self:
        sealed = {name: Sealed.to(self.key, bytes(key)) for name, key in keys.items() if name != self.key}
        return self.but(earlier=self.earlier | sealed)


class Keyring(Base64Model):
    current: LockedKey  # new records are sealed to its key
    others: tuple[LockedKey, ...] = ()  # from another lead's backup, or from before a lost passphrase

    @property
    def has_lead(self) -> bool:
        return self.current.secret != "none"

    @property
    def locks(self) -> tuple[LockedKey, ...]:
        return (self.current, *self.others)

    def led_by(self, lock: LockedKey) -> "Keyring":
        """Only for a keyring with no lead."""
        others = tuple(each for each in self.others if each.key not in lock.ids)
        return Keyring(current=lock.inheriting(self.current.unprotected_keys()), others=others)

    def joined(self, locks: Iterable[LockedKey]) -> "Keyring":
        """New records still go to the same key, and no newcomer's secret opens a key that was here."""
        ours = list(self.locks)
        for lock in locks:
            known = {key for each in ours for key in each.ids}
            earlier = {key: sealed for key, sealed in lock.earlier.items() if key not in known}
            if lock.key in known:
                ours = [
                    each.but(earlier=each.earlier | earlier) if lock.key in each.ids else each
                    for each in ours
                ]
            elif lock.secret == "none":
                keys = {name: key for name, key in lock.unprotected_keys().items() if name not in known}
                ours[0] = ours[0].inheriting(keys)
            else:
                ours.append(lock.but(earlier=earlier, unconfirmed_code=None))
        return Keyring(current=ours[0], others=tuple(ours[1:]))


def id_of(key: PrivateKey) -> str:
    return bytes(key.public_key).hex()


def spaced_plainly(passphrase: str) -> str:
    """So that it is the same from any keyboard."""
    return " ".join(unicodedata.normalize("NFKC", passphrase).split())


def _stretched(secret: Secret, typed: str, salt: bytes) -> bytes:
    if secret == "passphrase":
        passphrase = spaced_plainly(typed).encode(errors="replace")
        try:
            return argon2id.kdf(SecretBox.KEY_SIZE, passphrase, salt, _ARGON_PASSES, _ARGON_BYTES)
        except CryptoError:
            raise Problem("There is too little memory to check a passphrase. Close other programs.") from None
    if secret in ("pin", "pin's code"):
        return pin_hash(typed, salt)
    return salt + plain(typed) * (secret == "code")  # a code is too long to guess, however quick each try


def _secret_box(stretched: bytes) -> SecretBox:
    return SecretBox(hashlib.sha256(stretched).digest())
