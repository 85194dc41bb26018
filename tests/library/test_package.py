"""What importing the package costs and promises."""

import subprocess
import sys
from importlib.metadata import version

import bscore


def python(*arguments, cwd=None):
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, cwd=cwd)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_importing_the_library_loads_nothing_heavy():
    heavy = {"numpy", "click", "typing", "bscore.batch", "bscore.tournament"}
    # Without `site`, no start-up hook can have loaded any of them first.
    program = f"import sys; sys.path[:] = {sys.path}; import bscore; print(*sys.modules)"
    loaded = set(python("-S", "-c", program).split())
    assert "bscore" in loaded and not loaded & heavy


def test_batch_loads_as_an_attribute():
    assert python("-c", "import bscore; print(bscore.batch.best_bid('3c'))") == "0\n"
    assert not hasattr(bscore, "no_such_name")


def test_the_version_is_that_of_the_distribution():
    assert bscore.__version__ == version("bscore")
