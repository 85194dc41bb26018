"""Every seed of a run, derived one way from the run's own."""

import hashlib
import json
import secrets


def fresh_seed() -> int:
    """Long enough that no hand gives it away."""
    return secrets.randbits(128)


def derive(*parts: object) -> bytes:
    """32 bytes that say nothing about their parts, which are anything that JSON can hold."""
    return hashlib.blake2b(json.dumps(parts).encode(), digest_size=32).digest()


def derive_number(*parts: object) -> int:
    """The same, as a number of 64 bits."""
    return int.from_bytes(derive(*parts)[:8], "little")
