"""What importing the package costs and promises."""

import shutil
import subprocess
import sys
from importlib.metadata import version

import bscore

UNSTUBBED = [
    r"bscore\._core\.__all__",  # PyO3 lists private names there too.
    r".*\.__getnewargs_ex__",  # Only pickle calls it.
]


def python(*arguments, cwd=None):
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, cwd=cwd)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_importing_the_library_loads_nothing_heavy():
    heavy = {"numpy", "click", "typing", "enum", "bscore.batch", "bscore.tournament"}
    # Without `site`, no start-up hook can have loaded any of them first.
    program = f"import sys; sys.path[:] = {sys.path}; import bscore; print(*sys.modules)"
    loaded = set(python("-S", "-c", program).split())
    assert "bscore" in loaded and not loaded & heavy


def test_batch_loads_as_an_attribute():
    assert python("-c", "import bscore; print(bscore.batch.best_bid('3c'))") == "0\n"
    assert {"batch", "Rank", "Rung"} <= set(dir(bscore))
    assert not hasattr(bscore, "no_such_name")


def test_the_version_is_that_of_the_distribution():
    assert bscore.__version__ == version("bscore")


def test_the_stubs_describe_the_modules(tmp_path):
    # stubtest walks a whole package, so it gets a copy without the parts that have no stubs.
    skipped = shutil.ignore_patterns("tournament", "house", "env", "bots.py")
    shutil.copytree(bscore.__path__[0], tmp_path / "bscore", ignore=skipped)
    assert (tmp_path / "bscore" / "py.typed").exists()
    allowed = tmp_path / "allowed.txt"
    allowed.write_text("\n".join(UNSTUBBED))
    options = ["--concise", "--allowlist", allowed, "--ignore-unused-allowlist"]
    assert python("-m", "mypy.stubtest", *options, "bscore", cwd=tmp_path) == ""
