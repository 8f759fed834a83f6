"""Makes the secrets that let a phone in: codes for people to type, and tokens for pages to keep."""

import hashlib
import secrets

CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"  # with no vowels, a code spells no word
CODE_LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def as_code(typed: str) -> str:
    """Reduce what was typed to its letters, in capitals."""
    return "".join(filter(str.isalnum, typed)).upper()


def new_token() -> str:
    return secrets.token_urlsafe(24)


def key_of(token: str) -> str:
    """Hash a token. Only this is stored, so the room's file gives nobody a seat."""
    return hashlib.sha256(token.encode()).hexdigest()
