"""Temporary folders that do not outlast their process, even if it is killed."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from bscore.tournament.model.errors import TournamentError
from bscore.tournament.storage.lock import locked
from bscore.tournament.storage.removal import remove_tree

_PREFIX = "bscore-"

#: Made only once the lock is held, so a folder with this and a free lock has lost its process.
_CONTENTS = "bscore-files"

#: Waits for our end of its input to close. A bot may still be writing, hence the second try.
_CLEANER = 'read _; rm -rf "$TOP" || { sleep 1; chmod -R u+rwx "$TOP"; rm -rf "$TOP"; }'


@contextmanager
def temporary_folder() -> Iterator[Path]:
    """An empty folder that only this user can enter."""
    with ExitStack() as stack:
        top = Path(tempfile.mkdtemp(prefix=_PREFIX)).resolve()
        if sys.platform != "win32":
            stack.enter_context(_removed_if_killed(top))
        stack.callback(remove_tree, top)
        with suppress(TournamentError):  # Where locks do not work, no folder counts as abandoned.
            stack.enter_context(locked(top))
        (top / _CONTENTS).mkdir()
        maker = os.getpid()
        try:
            yield top / _CONTENTS
        finally:
            if os.getpid() != maker:  # A fork of this process may exit first.
                stack.pop_all()


def remove_abandoned_folders() -> None:
    """Those that a power cut left, or a kill that no cleaner outlived."""
    for top in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*"):
        with suppress(OSError, TournamentError):
            is_own = sys.platform == "win32" or top.stat().st_uid == os.getuid()
            if is_own and not top.is_symlink() and (top / _CONTENTS).is_dir():
                with locked(top):
                    remove_tree(top / _CONTENTS)
                remove_tree(top)


@contextmanager
def _removed_if_killed(top: Path) -> Iterator[None]:
    with ExitStack() as stack:
        with suppress(FileNotFoundError):  # A container may have no shell.
            cleaner = subprocess.Popen(
                ["/bin/sh", "-c", _CLEANER],
                env={"PATH": os.environ.get("PATH", os.defpath), "TOP": str(top)},
                cwd="/",
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
            stack.enter_context(cleaner)
            stack.callback(cleaner.kill)
        yield
