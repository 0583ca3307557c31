"""A site whose services are forked from a process that has loaded their libraries.

Loading them is nine tenths of a start, and the tests start and restart hundreds of services.
`pisti up`'s own way is taken by its own tests, and by those of stepped clocks and of chaos.
"""

import multiprocessing
import os
import runpy
import sys
from contextlib import suppress
from dataclasses import fields

from pisti_cli.local_site import LocalSite
from pisti_cli.local_site.process import Process

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["tests.preloaded", __name__])


class ForkedSite(LocalSite):
    async def _start(self):
        assert not os.environ.get("TEST_LOGIC"), "a test with a site belongs in the Makefile's SITE_TESTS"
        await super()._start()

    def _service(self, *arguments):
        planned = super()._service(*arguments)
        # macOS's own libraries do not survive a fork.
        if sys.platform != "linux":
            return planned
        return _ForkedProcess(**{f.name: getattr(planned, f.name) for f in fields(planned) if f.init})


class _ForkedProcess(Process):
    def _spawn(self):
        self._child = _Fork(self.command[-1], self.env, self.log_path, self.group)


class _Fork:
    """As much of `subprocess.Popen` as a `Process` uses."""

    def __init__(self, *arguments):
        self._process = _FORKS.Process(target=_serve, args=arguments, daemon=True)
        self._process.start()
        self.pid, self.returncode = self._process.pid, None

    def poll(self):
        self.returncode = self._process.exitcode
        return self.returncode

    def send_signal(self, sig):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, sig)


def _serve(module, env, log_path, group):
    os.setpgid(0, group)
    with log_path.open("ab") as log:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(log.fileno(), stream.fileno())
    os.environ.clear()
    os.environ.update(env)
    runpy.run_module(module, run_name="__main__")
