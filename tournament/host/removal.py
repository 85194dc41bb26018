"""Removing what a bot has left."""

import contextlib
import os
import shutil
from pathlib import Path


def remove_tree(folder: Path) -> None:
    """As far as it can be done, even where a bot made folders that nobody may enter."""
    with contextlib.suppress(RecursionError):  # A bot can nest folders without end.
        shutil.rmtree(folder, ignore_errors=True)
        if not folder.exists():
            return
        for parent, names, _ in os.walk(folder):
            for path in (Path(parent, name) for name in names):
                with contextlib.suppress(OSError):
                    if not path.is_symlink():
                        path.chmod(0o700)
        shutil.rmtree(folder, ignore_errors=True)
