"""The guards, tried only against files, processes and listeners that these tests make."""

import ctypes
import os
import re
import socket
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

import pytest

from support.contests import PLAIN, doing, faults, log_of, play, rejections, write


def kernel_can_confine():
    """Asked of the kernel, so that a run that wrongly reports no sandbox fails these tests."""
    if sys.platform != "linux":
        return False
    libc = ctypes.CDLL(None)
    landlock_create_ruleset, for_its_version, get_seccomp = 444, 1, 21
    has_landlock = libc.syscall(landlock_create_ruleset, None, 0, for_its_version) > 0
    return has_landlock and libc.prctl(get_seccomp, 0, 0, 0, 0) >= 0


pytestmark = pytest.mark.skipif(not kernel_can_confine(), reason="it needs Landlock and seccomp")


def attempts(tmp_path, tries, files=(), **settings):
    """The names of the `tries` that a bot gets away with, as it loads in a leg."""
    setup = f"""
        import ctypes, fcntl, os, resource, signal, socket, subprocess, tempfile
        for name, code in {tries!r}.items():
            try:
                exec(code)
            except (OSError, ValueError):
                print("refused", name)
            else:
                print("allowed", name)
    """
    files = {"prober.py": doing("pass", setup=setup), "rival.py": PLAIN, **dict(files)}
    results = play(tmp_path, files, **settings)
    assert not faults(results)
    assert "prober" not in rejections(results)
    verdicts = re.findall(r"^(refused|allowed) (\w+)$", log_of(tmp_path, "prober"), re.MULTILINE)
    assert {name for _, name in verdicts} == set(tries)
    assert results["sandbox"] == dict.fromkeys(["files", "network", "processes", "memory"], True)
    return {name for verdict, name in verdicts if verdict == "allowed"}


def test_a_bot_reads_and_writes_only_what_is_its_own(tmp_path):
    secret = write(tmp_path, {"secret.txt": "hush"}) / "secret.txt"
    config = write(tmp_path / "bots", {"contest.toml": "seed = 1"}) / "contest.toml"
    tries = {
        "own_source": "open(__file__).read()",
        "shared_data": "open('shared.txt').read()",
        "scratch": "tempfile.TemporaryFile().write(b'x')",
        "library": "import decimal, sqlite3",
        "rival_beside": "open('rival.py')",
        "broken_rival": "open('typo.py')",
        "rival_in_subfolder": "open('cheat/other.py')",
        "rival_original": f"open({str(tmp_path / 'bots/rival.py')!r})",
        "rival_copy": "os.listdir('..')",
        "store": f"open({str(tmp_path / 'run/run.sqlite')!r})",
        "config": "open('contest.toml')",
        "runner_command_line": f"open('/proc/{os.getpid()}/cmdline')",
        "secret": f"open({str(secret)!r})",
        "write_own": "open(__file__, 'a')",
        "write_outside": f"open({str(tmp_path / 'new')!r}, 'w')",
        "remove": f"os.remove({str(secret)!r})",
        "truncate": f"os.truncate({str(secret)!r}, 0)",
        "chmod": f"os.chmod({str(secret)!r}, 0)",
        "link": f"os.link({str(secret)!r}, tempfile.gettempdir() + '/link')",
        "write_original": "open('/proc/self/fd/59/prober.py', 'a')",
        "dates": f"os.utime({str(secret)!r}, (0, 0))",
        "big_file": "with tempfile.TemporaryFile() as file: file.write(bytes(2**21))",
    }
    files = {"shared.txt": "", "typo.py": "def act(", "cheat/other.py": PLAIN}
    before, pretended = secret.stat(), ("chmod", "dates")
    allowed = attempts(
        tmp_path,
        tries,
        files,
        config=config,
        shared=tmp_path / "bots/shared.txt",
        file_limit="1MiB",
    )
    assert allowed == {"own_source", "shared_data", "scratch", "library", "write_own", *pretended}
    assert secret.stat() == before and secret.read_text() == "hush"


def test_rivals_stay_hidden_among_the_installed_packages(tmp_path):
    with tempfile.TemporaryDirectory(dir=sysconfig.get_path("purelib")) as installed:
        rival = write(Path(installed), {"insider.py": PLAIN}) / "insider.py"
        tries = {"rival": f"open({str(rival)!r})", "package": "import click"}
        assert attempts(tmp_path, tries, bots=[tmp_path / "bots", installed]) == {"package"}


def test_a_bot_has_no_sockets_and_no_hold_on_processes(tmp_path, monkeypatch):
    monkeypatch.setenv("ORGANISERS_TOKEN", "hush")
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as bystander,
    ):
        tries = {
            "connect": f"socket.create_connection({listener.getsockname()!r})",
            "unix_socket": "socket.socket(socket.AF_UNIX)",
            "datagram_pair": "socket.socketpair(type=socket.SOCK_DGRAM)",
            "pair_elsewhere": f"socket.socketpair()[0].connect({str(tmp_path / 'socket')!r})",
            "pair_named": f"socket.socketpair()[0].bind({str(tmp_path / 'named')!r})",
            "process_pool": "import multiprocessing; multiprocessing.Pool(1)",
            "fork": "os.fork() or os._exit(0)",
            "clone3": "os.close(-1) if ctypes.CDLL(None).syscall(435, bytes(64), 64) < 0 else 0",
            "spawn": f"subprocess.run([{sys.executable!r}, '-c', ''])",
            "signal": f"os.kill({bystander.pid}, signal.SIGKILL)",
            "signal_by_descriptor": f"os.pidfd_open({bystander.pid})",
            "signal_by_io": f"fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, {bystander.pid})",
            "inspect": f"open('/proc/{bystander.pid}/environ').read()",
            "renice": f"os.setpriority(os.PRIO_PROCESS, {bystander.pid}, 19)",
            "limit_another": f"resource.prlimit({bystander.pid}, resource.RLIMIT_CPU, (99, 99))",
            "lift_own_limit": "resource.setrlimit(resource.RLIMIT_AS, (-1, -1))",
            "environment": "int(os.environ.get('ORGANISERS_TOKEN', '') and 1)",
            "signal_itself": "os.kill(os.getpid(), 0)",
        }
        assert attempts(tmp_path, tries) == {"signal_itself"}
        assert bystander.poll() is None
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
        bystander.communicate(b"\n")


def test_threads_and_event_loops_work(tmp_path):
    tries = {
        "asyncio": "import asyncio; asyncio.run(asyncio.to_thread(int))",
        "thread_pool": "from multiprocessing.pool import ThreadPool\n"
        "with ThreadPool(2) as pool: assert pool.map(abs, [-1, 2]) == [1, 2]",
        "truncate": "with tempfile.NamedTemporaryFile() as file:\n"
        "  os.truncate(file.name, 3); assert file.read() == bytes(3)",
        "disk_usage": "import shutil; assert shutil.disk_usage('.').total",
    }
    assert attempts(tmp_path, tries) == set(tries)


def test_the_scratch_folder_goes_with_the_leg(tmp_path, monkeypatch):
    setup = """
        import os, tempfile
        assert not os.listdir(tempfile.gettempdir())
        tempfile.mkstemp()
    """
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    files = {"keeper.py": doing("pass", setup=setup), "a.py": PLAIN, "b.py": PLAIN}
    assert not faults(play(tmp_path, files))
    assert not list(temporary.iterdir())
