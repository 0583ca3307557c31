"""A player that is another program, speaking the engine protocol."""

import atexit
import json
import shlex
import signal
import subprocess
from typing import NoReturn

from pisti_ai.engine import QUESTION
from pisti_rules import Card, SeatView

_LONGEST_ANSWER = 1 << 20


class PlayerError(Exception):
    """A player cannot be set up, or broke the protocol."""


class ExternalEngine:
    """Times its answers with SIGALRM, so it must be asked from a process's main thread."""

    def __init__(self, command: str, patience: float) -> None:
        self._command, self._patience = command, patience
        try:
            words = shlex.split(command) or [""]
            self._process = subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        except (OSError, ValueError) as error:
            raise PlayerError(
                f"{command!r} is no built-in player (see --help), and cannot be run: {error}"
            ) from None
        atexit.register(self._process.kill)

    def __call__(self, view: SeatView, seed: int) -> Card:
        question = QUESTION.dump_json(view)
        try:
            line = self._exchange(question)
        except TimeoutError:
            self._fail(f"gave no answer in {self._patience:g} s (does it flush?)", question)
        except BrokenPipeError:
            line = b""
        if not line:
            self._fail("ended without an answer", question)
        try:
            card = json.loads(line)["card"]
        except (ValueError, KeyError, TypeError):
            self._fail(
                f"named no card in its answer {line.decode(errors='replace').strip()[:200]!r}", question
            )
        if card not in view.hand:
            self._fail(f"played {card!r}, which it does not hold", question)
        return str(card)

    def _exchange(self, question: bytes) -> bytes:
        assert self._process.stdin
        assert self._process.stdout
        signal.signal(signal.SIGALRM, _time_out)
        signal.setitimer(signal.ITIMER_REAL, self._patience)
        try:
            self._process.stdin.write(question + b"\n")
            self._process.stdin.flush()
            return self._process.stdout.readline(_LONGEST_ANSWER)
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)

    def _fail(self, cause: str, question: bytes) -> NoReturn:
        self._process.kill()
        raise PlayerError(f"{self._command!r} {cause}; the question was {question.decode()}")


def _time_out(*_: object) -> NoReturn:
    raise TimeoutError
