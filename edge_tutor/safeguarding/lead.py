"""The safeguarding lead: setting their passphrase, and opening restricted records with it."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from nacl.public import PrivateKey

from edge_tutor.problem import Problem
from edge_tutor.storage.auth.attempts import AttemptLimiter
from edge_tutor.storage.auth.codes import new_code
from edge_tutor.storage.notes.keyring import Keyring, Keys, LockedKey, Secret, spaced_plainly
from edge_tutor.storage.notes.record_files import RecordFiles

MIN_PASSPHRASE_CHARACTERS = 12
MAX_PASSPHRASE_CHARACTERS = 200
_FEWEST_DIFFERENT_CHARACTERS = 6
_CODE_GROUPS = 5  # 99 bits
NO_LEAD = "No safeguarding lead is set up yet. They do that under Safety, or with `edge-tutor notes pin`."
_CHANGED = "The lead's passphrase has just been changed. Give the new one."


@dataclass(frozen=True)
class LeadAccess:
    """What a secret opened."""

    keys: Keys = field(repr=False)
    secret: Secret
    is_the_leads: bool  # otherwise it opens only the records that were sealed under it
    current_key: str  # it is void once that changes

    @property
    def is_by_code(self) -> bool:
        """The lead's recovery code works once, so it is good only for choosing a new passphrase."""
        return self.is_the_leads and self.secret in ("code", "pin's code")

    @property
    def needs_a_passphrase(self) -> bool:
        return self.is_the_leads and self.secret != "passphrase"


class SafeguardingLead:
    def __init__(self, files: RecordFiles) -> None:
        self._files, self._attempts = files, AttemptLimiter(files.folder / "lead-tries.bin")

    @property
    def lock(self) -> LockedKey | None:
        """None until a lead is set up."""
        keyring = self._keyring()
        return keyring.current if keyring and keyring.has_lead else None

    @property
    def has_any_secret(self) -> bool:
        keyring = self._keyring()
        return bool(keyring and (keyring.has_lead or keyring.others))

    def still_grants(self, access: LeadAccess) -> bool:
        keyring = self._keyring()
        return bool(keyring and keyring.current.key == access.current_key)

    def unlock(self, typed: str) -> LeadAccess:
        keyring = self._keyring()
        if not (keyring and self.has_any_secret):
            raise Problem(NO_LEAD)
        access = self._opened(keyring, keyring.locks, typed)
        if access.is_the_leads:
            self.tidy(access.keys)
        return access

    def set_up(self, passphrase: str) -> LeadAccess:
        """The records that were kept until now become theirs."""
        key, lock = _new_lock(passphrase)
        with self._files.locked():
            self._files.sealed.keyring()  # if it cannot be read, it may name a lead
            keyring = self._files.keyring_for_sealing()
            if keyring.has_lead:
                raise Problem("A safeguarding lead is set up already. Only they can change the passphrase.")
            return self._install(key, keyring.led_by(lock))

    def change_passphrase(self, access: LeadAccess, passphrase: str) -> LeadAccess:
        """Also replaces the recovery code and the key, so that the old ones open no later record."""
        key, lock = _new_lock(passphrase)
        with self._files.locked():
            keyring = self._leads_keyring(access)
            keys = keyring.current.with_earlier(access.keys)
            return self._install(key, keyring.but(current=lock.inheriting(keys)))

    def replace_lost(self, passphrase: str) -> LeadAccess:
        """Earlier records stay as they are, in case the passphrase or the code is found."""
        key, lock = _new_lock(passphrase)
        with self._files.locked():
            keyring = self._files.keyring()
            if not (keyring and keyring.has_lead):
                raise Problem("No safeguarding lead is set up yet, so there is no passphrase to replace.")
            others = (keyring.current.but(unconfirmed_code=None), *keyring.others)
            return self._install(key, Keyring(current=lock.but(replaced_a_lost_one=True), others=others))

    def adopt(self, access: LeadAccess, typed: str) -> None:
        """Records that were sealed under another secret open with the lead's own from now on."""
        keyring = self._leads_keyring(access)
        theirs = self._opened(keyring, keyring.others, typed).keys
        with self._files.locked():
            keyring = self._leads_keyring(access)
            others = tuple(lock for lock in keyring.others if lock.key not in theirs)
            self._files.set_keyring(
                Keyring(current=keyring.current.inheriting(theirs), others=others), theirs
            )

    def unconfirmed_code(self, access: LeadAccess) -> str:
        sealed = lock.unconfirmed_code if (lock := self.lock) and access.is_the_leads else None
        return (sealed.opened(access.keys) or b"").decode(errors="replace") if sealed else ""

    def confirm_code(self, access: LeadAccess) -> None:
        with self._files.locked():
            keyring = self._leads_keyring(access)
            self._files.set_keyring(keyring.but(current=keyring.current.but(unconfirmed_code=None)), {})

    def tidy(self, keys: Keys) -> None:
        """Reseals what is under an earlier key, and drops the names that no record needs."""
        with self._files.locked(), suppress(Problem):  # reading must not need room on the disk
            if not (keyring := self._files.keyring()) or keyring.current.key not in keys:
                return
            keys = keyring.current.with_earlier(keys)
            self._files.reseal(keyring, keys)
            contents = self._files.all_sealed()
            records = [*contents.records]
            for copy in self._files.sealed_copies():
                records += copy.contents().records
            notes = [record.opened(keys) for record in records]
            if all(notes):
                children = {note.child for note in notes if note and not note.name}
                unneeded = [name.uid for name in contents.names if _is_unneeded(name.opened(keys), children)]
                self._files.erase_sealed(unneeded)

    def _opened(self, keyring: Keyring, locks: tuple[LockedKey, ...], typed: str) -> LeadAccess:
        name = "PIN" if locks and locks[0].secret == "pin" else "passphrase"
        with self._attempts.counted():
            for lock in locks:
                if lock.secret != "none" and (opened := lock.opened(typed)):
                    return LeadAccess(opened[1], opened[0], lock is keyring.current, keyring.current.key)
            raise Problem(f"That is not the {name}, nor its recovery code.")

    def _install(self, key: PrivateKey, keyring: Keyring) -> LeadAccess:
        keys = keyring.current.with_earlier({keyring.current.key: key})
        self._files.set_keyring(keyring, keys)
        self._attempts.clear()
        return LeadAccess(keys, "passphrase", True, keyring.current.key)

    def _leads_keyring(self, access: LeadAccess) -> Keyring:
        if not access.is_the_leads:
            raise Problem("That opens only some earlier records. This needs the present lead's passphrase.")
        keyring = self._keyring()
        if not keyring or keyring.current.key != access.current_key:
            raise Problem(_CHANGED)
        return keyring

    def _keyring(self) -> Keyring | None:
        with self._files.locked():
            return self._files.keyring()


def _is_unneeded(names: Mapping[str, str], children: set[str]) -> bool:
    """One that does not open may be needed, while there is any record."""
    return not children or (bool(names) and children.isdisjoint(names))


def _new_lock(passphrase: str) -> tuple[PrivateKey, LockedKey]:
    typed = spaced_plainly(passphrase)
    if len(typed) > MAX_PASSPHRASE_CHARACTERS:
        raise Problem(
            f"A passphrase has at most {MAX_PASSPHRASE_CHARACTERS} characters. Nothing was changed."
        )
    if (
        len(typed) < MIN_PASSPHRASE_CHARACTERS
        or len(set(typed.lower())) < _FEWEST_DIFFERENT_CHARACTERS
        or not any(character.isalpha() for character in typed)
    ):
        raise Problem(
            f"That is too easy to guess, so nothing was changed. A passphrase has "
            f"{MIN_PASSPHRASE_CHARACTERS} characters or more, and is not a number. Try four unrelated words."
        )
    key = PrivateKey.generate()
    return key, LockedKey.under_passphrase(key, passphrase, new_code(_CODE_GROUPS))
