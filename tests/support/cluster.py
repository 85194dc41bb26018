"""A real Dask scheduler and workers, on loopback."""

import json
import subprocess
import sys

import distributed

from support.contests import wait_until


class Cluster:
    def __init__(self, folder, stack):
        self._folder, self._stack = folder, stack
        file = folder / "scheduler.json"
        self.scheduler = self._start(
            "scheduler", "scheduler", "--port", "0", "--scheduler-file", file
        )
        wait_until(lambda: file.exists() and file.read_text().endswith("}"))
        self.address = json.loads(file.read_text())["address"]
        self.client = stack.enter_context(distributed.Client(self.address, set_as_default=False))

    def add_worker(self, name, *options):
        options = ("--no-nanny", "--nthreads", "1", "--local-directory", ".", *options)
        return self._start(name, "worker", self.address, *options)

    def _start(self, name, *arguments):
        home = self._folder / name
        home.mkdir()
        private = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
        process = subprocess.Popen(
            [sys.executable, "-m", "dask", *arguments, *private],
            cwd=home,
            env={"TMPDIR": str(home)},
            stderr=subprocess.DEVNULL,
        )
        self._stack.enter_context(process)
        self._stack.callback(process.kill)
        return process
