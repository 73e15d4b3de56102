"""Which browsers on the home network may join the game."""

import hashlib
import secrets
from typing import Any

from rumpus.server.room import NotNow, Room

CODE_DIGITS = 6
WRONG_CODES, WRONG_CODE_WINDOW = 5, 60.0  # from all comers together, so that more addresses buy no more guesses
MAX_PHONES = 32


class TooManyGuesses(Exception):
    pass


class Pairing:
    """Only a hash of each token is kept, so the database does not let anyone in."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self.addresses: list[str] = []  # empty without --lan
        self.phones = room.store.phones()
        self._wrong_at: list[float] = []
        self._new_code()
        room.broadcast.offer("pairing", self.view)

    def pair(self, code: str, name: str) -> str | None:
        """A token, or None if the code is wrong."""
        now = self._room.broadcast.now()
        self._wrong_at = [then for then in self._wrong_at if now - then < WRONG_CODE_WINDOW]
        if len(self._wrong_at) >= WRONG_CODES:
            raise TooManyGuesses
        if not secrets.compare_digest("".join(code.split()).encode(), self.code.encode()):
            self._wrong_at.append(now)
            return None
        if len(self.phones) >= MAX_PHONES:
            raise NotNow(f"{MAX_PHONES} devices are paired, which is the limit. Remove one on the TV.")
        token = secrets.token_urlsafe(32)
        self._room.store.add_phone(_hashed(token), name)
        self.phones[_hashed(token)] = name
        self._room.broadcast.changed("pairing")
        return token

    def knows(self, token: str) -> bool:
        return _hashed(token) in self.phones

    def revoke(self, phone_id: str) -> None:
        self.phones.pop(phone_id, None)
        self._new_code()  # or it could pair again with the one that it saw
        self._room.store.remove_phone(phone_id)

    def view(self) -> dict[str, Any] | None:
        phones = [{"id": phone_id, "name": name} for phone_id, name in self.phones.items()]
        return {"addresses": self.addresses, "code": self.code, "phones": phones} if self.addresses else None

    def _new_code(self) -> None:
        self.code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
        self._room.broadcast.changed("pairing")


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
