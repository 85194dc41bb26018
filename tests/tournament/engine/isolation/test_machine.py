"""A run works, or stops with one line, under whatever limits and signals it inherits."""

import json
import resource
import signal

import pytest

from support.contests import PLAIN, cli, doing, faults, write


def contest(folder, prepare, *arguments):
    command = "tournament", "--bots", "bots", "--seed", 1, "--json", *arguments
    return cli(*command, cwd=folder, preexec_fn=prepare)


@pytest.mark.parametrize(("ceiling", "is_told"), [(8192, False), (512, True)])
def test_many_jobs_fit_the_limit_on_open_files(tmp_path, ceiling, is_told):
    if resource.getrlimit(resource.RLIMIT_NOFILE)[1] < ceiling:
        pytest.skip("too few files may be open here")
    napper = doing("if view.bid is None: time.sleep(0.01)", setup="import time")
    write(tmp_path, {f"bots/{number}.py": napper for number in range(7)})

    def limit():
        resource.setrlimit(resource.RLIMIT_NOFILE, (256, ceiling))

    done = contest(tmp_path, limit, "--rounds", 1, "--jobs", 20)
    assert not faults(json.loads(done.stdout))
    assert ("because only 512 files may be open" in done.stderr) == is_told


def test_a_crash_is_told_truly_when_sigchld_is_inherited_as_ignored(tmp_path):
    quitter = doing("os._exit(7)", setup="import os")
    write(tmp_path, {"bots/quitter.py": quitter, "bots/plain.py": PLAIN})
    done = contest(tmp_path, lambda: signal.signal(signal.SIGCHLD, signal.SIG_IGN), "--rounds", 1)
    assert faults(json.loads(done.stdout)) == {"quitter": {"crash": 1}}
    assert "exited with code 7" in done.stdout
