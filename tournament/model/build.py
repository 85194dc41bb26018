"""Tells apart builds of bscore that have one version number."""

import functools
import hashlib
from pathlib import Path

import bscore
from bscore.tournament.model import native


def native_build() -> str:
    """The version, and a hash of the Rust source that is the same on every system."""
    return f"{bscore.__version__}+{native.SOURCE[:12]}"


def whole_build() -> str:
    """The same, with a hash of the harness too."""
    return f"{native_build()}.{_harness_hash()}"


@functools.cache
def _harness_hash() -> str:
    harness = Path(__file__).parents[1]
    digest = hashlib.blake2b(digest_size=6)
    for file in sorted(harness.rglob("*.py"), key=Path.as_posix):
        digest.update(file.read_bytes().replace(b"\r", b""))
    return digest.hexdigest()
