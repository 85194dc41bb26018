"""A run says what it lacks on a Linux that refuses some calls, as Docker and old kernels do."""

import ctypes
import errno
import json
import platform
import struct
import sys

import pytest

from support.contests import PLAIN, cli, write

pytestmark = pytest.mark.skipif(
    (sys.platform, platform.machine()) != ("linux", "x86_64"), reason="other numbers for the calls"
)

PERSONALITY, LANDLOCK_CREATE_RULESET = 135, 444


def duel_without(call, error, folder, *arguments):
    """Runs the command under a seccomp filter that fails one system call."""
    load_number, jump_if_equal, answer, fail, allow = 0x20, 0x15, 0x06, 0x5_0000, 0x7FFF_0000
    steps = [
        (load_number, 0, 0, 0),
        (jump_if_equal, 0, 1, call),
        (answer, 0, 0, fail | error),
        (answer, 0, 0, allow),
    ]
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in steps))
    program, libc = struct.pack("HP", len(steps), ctypes.addressof(code)), ctypes.CDLL(None)

    def refuse():
        set_no_new_privs, set_seccomp, by_filter = 38, 22, 2
        assert libc.prctl(set_no_new_privs, 1, 0, 0, 0) == 0
        assert libc.prctl(set_seccomp, by_filter, program, 0, 0) == 0

    contest = ("--bots", "house:odds", "--bots", "house:chaos", "--rounds", "2", "--json")
    return cli("tournament", *contest, *arguments, cwd=folder, preexec_fn=refuse)


def test_without_fixed_addresses_python_3_11_warns_that_runs_may_differ(tmp_path):
    done = duel_without(PERSONALITY, errno.EPERM, tmp_path)
    assert done.returncode == 0
    assert done.stderr.count("refuses to fix addresses") == (sys.version_info < (3, 12))


def test_without_landlock_files_and_processes_are_reported_open(tmp_path):
    done = duel_without(LANDLOCK_CREATE_RULESET, errno.ENOSYS, tmp_path)
    held = json.loads(done.stdout)["sandbox"]
    assert held == {"files": False, "network": True, "processes": False, "memory": True}
    write(tmp_path, {"a.py": PLAIN + f"open({str(tmp_path / 'ran')!r}, 'w')"})
    done = duel_without(LANDLOCK_CREATE_RULESET, errno.ENOSYS, tmp_path, "--bots", "a.py")
    assert done.returncode == 1 and "a is not run" in done.stderr
    assert not (tmp_path / "ran").exists()
    done = duel_without(LANDLOCK_CREATE_RULESET, errno.ENOSYS, tmp_path, "--require-sandbox")
    assert done.returncode == 1 and "Linux 5.13" in done.stderr
