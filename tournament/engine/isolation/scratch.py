"""The files that the runner gives a bot's process: its scratch folder and its progress file."""

import contextlib
import errno
import math
import os
import struct
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from bscore.tournament.store.disk import remove_tree
from bscore.tournament.worker.messages import IMPORTS_AT, PROGRESS_FILE_SIZE, Width, worker_path

_PROGRESS = struct.Struct("4Q")

#: The least that a file or a folder counts as, which also limits their number.
_BLOCK = 4096

#: Measuring a scratch folder takes at most one part in so many of a heat's time.
_MEASURING_SHARE = 10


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
    def __init__(self, workspace: Path, passed_at: tuple[str, str] | None) -> None:
        """If the process gets descriptors, `passed_at` these paths, no name leads to its files."""
        self._home = Path(tempfile.mkdtemp(dir=workspace))
        self._scratch = self._home / "scratch"
        self._scratch.mkdir()
        # Backdated, so that a change shows however coarse the file system's clock is.
        os.utime(self._scratch, (10**9, 10**9))
        self._untouched = self._scratch.stat().st_mtime_ns
        self._counter = (self._home / "progress").open("w+b", buffering=0)
        self._counter.write(bytes(PROGRESS_FILE_SIZE))
        self._size, self._measure_at = 0.0, 0.0
        #: The paths, as the process spells them.
        self.scratch = worker_path(self._scratch)
        self.counter = worker_path(self._home / "progress")
        self.descriptors: tuple[int, ...] = ()
        if passed_at:
            self.descriptors = os.open(self._scratch, os.O_RDONLY), self._counter.fileno()
            self._scratch = Path(f"/proc/self/fd/{self.descriptors[0]}")
            self.scratch, self.counter = passed_at
            self._home.chmod(0)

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
        """The bytes that the process `pid` keeps there, counted no further than past `enough`."""
        if self._is_touched() and time.monotonic() >= self._measure_at:
            began, self._size = time.thread_time(), 0
            for size in self._sizes(pid):
                self._size += max(size, _BLOCK)
                if self._size > enough:
                    break
            self._measure_at = time.monotonic() + _MEASURING_SHARE * (time.thread_time() - began)
        return self._size

    def width(self, pid: int) -> Width:
        """Legs cannot share it at once if it has been used, nor in turn if something is left."""
        if not self._is_touched():
            return Width.MANY
        return Width.ONE if next(self._sizes(pid), None) is None else Width.FRESH

    def close(self) -> None:
        self._counter.close()
        if self.descriptors:
            os.close(self.descriptors[0])
            self._home.chmod(0o700)
        remove_tree(self._home)

    def _is_touched(self) -> bool:
        try:
            return self._scratch.stat().st_mtime_ns != self._untouched
        except OSError:
            return True

    def _sizes(self, pid: int) -> Iterator[float]:
        folders = [str(self._scratch)]
        while folders:
            try:
                with os.scandir(folders.pop()) as entries:
                    for entry in entries:
                        if entry.is_dir(follow_symlinks=False):
                            folders.append(entry.path)
                            yield 0
                        else:
                            with contextlib.suppress(FileNotFoundError):
                                yield entry.stat(follow_symlinks=False).st_size
            except (FileNotFoundError, NotADirectoryError):
                continue
            except OSError as error:
                if not isinstance(error, PermissionError) and error.errno != errno.ENAMETOOLONG:
                    raise
                yield math.inf  # A folder that is locked or too deep to reach could hold anything.
        yield from _deleted_but_open(pid).values() if pid else ()


def _deleted_but_open(pid: int) -> dict[int, int]:
    """The size of each such file, by its inode. `tempfile.TemporaryFile` makes them."""
    sizes = {}
    with contextlib.suppress(OSError):
        for link in Path(f"/proc/{pid}/fd").iterdir():
            with contextlib.suppress(OSError):
                if (file := link.stat()).st_nlink == 0:
                    sizes[file.st_ino] = file.st_size
    return sizes
