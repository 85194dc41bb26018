"""Removing what a bot has left."""

import contextlib
import os
from pathlib import Path


def remove_tree(top: Path) -> None:
    """As far as it can be done, however deep its folders go and whoever may enter them."""
    folders = [top]
    while folders:
        folder = folders.pop()
        with contextlib.suppress(OSError):
            folders += _empty(folder, top)
            if folder != top:
                folder.rmdir()
    with contextlib.suppress(OSError):
        top.rmdir()


def _empty(folder: Path, top: Path) -> list[Path]:
    """Remove a folder's files, and move its folders to the top, so that no path grows long."""
    moved = []
    for entry in list(os.scandir(folder)):
        path = Path(entry)
        with contextlib.suppress(OSError):
            if not _is_real_folder(entry):
                path.unlink()
                continue
            path.chmod(0o700)
            moved.append(path if folder == top else path.rename(top / os.urandom(8).hex()))
    return moved


def _is_real_folder(entry: os.DirEntry[str]) -> bool:
    """Neither a symbolic link nor a Windows junction."""
    return entry.is_dir(follow_symlinks=False) and not getattr(
        entry.stat(follow_symlinks=False), "st_reparse_tag", 0
    )
