"""Imports that wait for their first use, so that importing bscore stays quick."""

import _thread
import os
import sys

# Python locks a module while it loads. A child forked meanwhile would wait for ever on a thread
# that it lacks, so a fork waits for these imports to end.
_loading = _thread.RLock()
if sys.platform != "win32":
    os.register_at_fork(
        before=_loading.acquire, after_in_parent=_loading.release, after_in_child=_loading.release
    )


def attribute(module: str, name: str) -> object:
    with _loading:
        __import__(module)
    return getattr(sys.modules[module], name)
