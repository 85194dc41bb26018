"""The files that the runner gives a bot's process: its scratch folder, its progress file, and a
copy of its own folder if it would write there.
"""

import contextlib
import errno
import math
import os
import shutil
import struct
import tempfile
import time
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from bscore.tournament.store.disk import remove_tree
from bscore.tournament.worker.messages import (
    IMPORTS_AT,
    PROGRESS_FILE_SIZE,
    Places,
    Width,
    worker_path,
)

_PROGRESS = struct.Struct("4Q")

#: The least that a file or a folder counts as, which also limits their number.
_BLOCK = 4096

#: Measuring a scratch folder takes at most one part in so many of a heat's time.
_MEASURING_SHARE = 10

#: Files are given this date, so that a change shows however coarse the file system's clock is.
_LONG_AGO = 10**9

#: The name at which `rust/sandbox` waits for the copy.
_COPY = "copy"


class Progress(NamedTuple):
    """What a process says of itself. The bot can write to it too."""

    #: The questions that it has begun, and how many of them the call in progress answers.
    begun: int = 0
    rows: int = 0
    #: Whether it is making an instance or calling a hook for the first time, and the nanoseconds
    #: of CPU that it has spent on that before.
    warming_up: int = 0
    warm_up_cpu: int = 0


class ScratchDir:
    def __init__(self, workspace: Path, passed_at: Places | None) -> None:
        """If the process gets descriptors, `passed_at` these paths, no name leads to its files."""
        self._home = home = Path(tempfile.mkdtemp(dir=workspace))
        self._scratch, self._copies = home / "scratch", home / "copies"
        for folder in (self._scratch, self._copies):
            folder.mkdir()
            _backdate(folder)
        self._counter = (home / "progress").open("w+b", buffering=0)
        self._counter.write(bytes(PROGRESS_FILE_SIZE))
        self._size, self._measure_at = 0.0, 0.0
        #: The size of the copy as it was made, if there is one.
        self._copied: float | None = None
        #: As the process spells them.
        self.places = passed_at or Places(
            folder=worker_path(self._copies / _COPY),
            scratch=worker_path(self._scratch),
            copies=worker_path(self._copies),
            progress=worker_path(home / "progress"),
        )
        self.descriptors: tuple[int, ...] = ()
        if passed_at:
            folders = [os.open(folder, os.O_RDONLY) for folder in (self._scratch, self._copies)]
            self._scratch, self._copies = (Path(f"/proc/self/fd/{each}") for each in folders)
            self.descriptors = *folders, self._counter.fileno()
            home.chmod(0)

    @property
    def is_copy_wanted(self) -> bool:
        """A process asks by making any change where the copy is to be."""
        return self._copied is None and _is_changed(self._copies)

    def copy(self, folder: Path) -> None:
        """Give the process its copy of the bot's folder. If that fails, it is over its limit."""
        self._copied = -math.inf
        unfinished = self._copies / "unfinished"
        shutil.copytree(folder, unfinished, copy_function=shutil.copyfile)
        for path in (*folder.rglob("*"), folder):
            _backdate(unfinished / path.relative_to(folder))
        unfinished.rename(self._copies / _COPY)
        self._copied = _BLOCK + sum(max(size, _BLOCK) for size in _sizes(folder))

    def reveal_copy(self) -> None:
        """Let the process reach the copy by its real name."""
        self._home.chmod(0o700)
        self.places = self.places._replace(folder=worker_path(self._home / "copies" / _COPY))

    def written(self) -> list[str]:
        """The files that the process has written in the copy. Any other change is given as "."."""
        if self._copied is None:
            return []
        try:
            # Not by the entry's own `stat`, which on Windows lags while the file is open.
            changed = [e for e in _entries(self._copies) if os.lstat(e).st_mtime != _LONG_AGO]
        except OSError:
            return [os.curdir]
        copy = self._copies / _COPY
        files = sorted(os.path.relpath(entry, copy) for entry in changed if entry.is_file())
        return files or [os.curdir] * bool(changed)

    def progress(self) -> Progress:
        # Read and not mapped, since a bot could truncate the file.
        self._counter.seek(0)
        counts = self._counter.read(_PROGRESS.size).ljust(_PROGRESS.size, b"\0")
        return Progress(*_PROGRESS.unpack(counts))

    def imports(self) -> list[str]:
        """The modules that the process says it has looked for."""
        self._counter.seek(IMPORTS_AT)
        log = self._counter.read(PROGRESS_FILE_SIZE).partition(b"\0")[0]
        return log.decode(errors="replace").split()

    def scratch_size(self, pid: int, enough: int) -> float:
        """The bytes that the process `pid` has added, counted no further than past `enough`."""
        is_used = self._copied is not None or _is_changed(self._scratch)
        if is_used and time.monotonic() >= self._measure_at:
            began, self._size = time.thread_time(), -(self._copied or 0)
            for size in chain(self._scratch_sizes(pid), _sizes(self._copies)):
                self._size += max(size, _BLOCK)
                if self._size > enough:
                    break
            self._measure_at = time.monotonic() + _MEASURING_SHARE * (time.thread_time() - began)
        return self._size

    def width(self, pid: int) -> Width:
        """Legs cannot share it at once if it has been used, nor in turn if something is left."""
        if self.is_copy_wanted or self.written():
            return Width.FRESH
        if not _is_changed(self._scratch):
            return Width.MANY
        return Width.ONE if next(self._scratch_sizes(pid), None) is None else Width.FRESH

    def close(self) -> None:
        self._counter.close()
        if self.descriptors:
            for descriptor in self.descriptors[:-1]:
                os.close(descriptor)
            self._home.chmod(0o700)
        remove_tree(self._home)

    def _scratch_sizes(self, pid: int) -> Iterator[float]:
        yield from _sizes(self._scratch)
        yield from _deleted_but_open(pid).values() if pid else ()


def _backdate(path: Path) -> None:
    os.utime(path, (_LONG_AGO, _LONG_AGO))


def _is_changed(folder: Path) -> bool:
    try:
        return folder.stat().st_mtime != _LONG_AGO
    except OSError:
        return True


def _entries(top: Path) -> Iterator[os.DirEntry[str]]:
    """All that lies in a folder, at any depth, while the process may be changing it."""
    folders = [str(top)]
    while folders:
        with (
            contextlib.suppress(FileNotFoundError, NotADirectoryError),
            os.scandir(folders.pop()) as entries,
        ):
            for entry in entries:
                if entry.is_dir(follow_symlinks=False):
                    folders.append(entry.path)
                yield entry


def _sizes(folder: Path) -> Iterator[float]:
    try:
        for entry in _entries(folder):
            with contextlib.suppress(FileNotFoundError):
                is_folder = entry.is_dir(follow_symlinks=False)
                yield 0 if is_folder else entry.stat(follow_symlinks=False).st_size
    except OSError as error:
        if not isinstance(error, PermissionError) and error.errno != errno.ENAMETOOLONG:
            raise
        yield math.inf  # A folder that is locked or too deep to reach could hold anything.


def _deleted_but_open(pid: int) -> dict[int, int]:
    """The size of each such file, by its inode. `tempfile.TemporaryFile` makes them."""
    sizes = {}
    with contextlib.suppress(OSError):
        for link in Path(f"/proc/{pid}/fd").iterdir():
            with contextlib.suppress(OSError):
                if (file := link.stat()).st_nlink == 0:
                    sizes[file.st_ino] = file.st_size
    return sizes
