"""Runs a program on an 80x24 pseudo-terminal, and times its answers to keys. Linux only.

A program has finished with a key when it has used some CPU time and is asleep again, which /proc
tells. So no fixed wait for silence is needed, and work done after the frame is seen too.
"""
import fcntl
import os
import select
import subprocess
import termios
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

# In seconds.
POLL = 0.001
KEY_GAP = 0.01  # lets the processor go idle before each key, as it does under a player
START_GAP = 0.05  # a program that has been silent for so long has started
PATIENCE = 10


class Answer(NamedTuple):
    size: int  # in bytes
    latency: float  # ms to the last byte
    cpu: float  # ms, with whatever was done after the last byte


class Idling(NamedTuple):
    size: int
    wake_ups: int
    cpu_percent: float


class Program:
    def __init__(self, command: Sequence[str], variables: dict[str, str]) -> None:
        self.terminal, theirs = os.openpty()
        termios.tcsetwinsize(theirs, (24, 80))
        self.process = subprocess.Popen(
            command, stdin=theirs, stdout=theirs, stderr=theirs, start_new_session=True,
            env=os.environ | variables | {"TERM": "xterm-256color", "LINES": "24", "COLUMNS": "80"},
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        started = time.perf_counter()  # Popen returns as soon as the exec has succeeded.
        os.close(theirs)
        self.start = self._answer(started, 0, START_GAP)

    def __enter__(self) -> "Program":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self.terminal)

    def press(self, key: str) -> Answer:
        time.sleep(KEY_GAP)
        cpu, sent = self._cpu(), time.perf_counter()
        os.write(self.terminal, key.encode())
        return self._answer(sent, cpu, POLL)

    def idle(self, seconds: float) -> Idling:
        cpu, sleeps = self._cpu(), int(self._status("voluntary_ctxt_switches"))
        size, end = 0, time.perf_counter() + seconds
        while (left := end - time.perf_counter()) > 0:
            size += self._read(left)
        wake_ups = int(self._status("voluntary_ctxt_switches")) - sleeps
        return Idling(size, wake_ups, (self._cpu() - cpu) / seconds * 100)

    def peak_mib(self) -> float:
        return int(self._status("VmHWM")) / 1024

    def _answer(self, since: float, cpu: float, quiet: float) -> Answer:
        size, last, finished = 0, since, False
        while time.perf_counter() < since + PATIENCE:
            if count := self._read(0 if finished else quiet):
                size, last, finished = size + count, time.perf_counter(), False
            elif finished:
                return Answer(size, (last - since) * 1000, (self._cpu() - cpu) * 1000)
            else:
                finished = self._cpu() > cpu and self._status("State") == "S"
        raise TimeoutError(f"{self.process.args!r} never came to rest")

    def _read(self, timeout: float) -> int:
        """Raises OSError once the program has gone."""
        ready = select.select([self.terminal], [], [], timeout)[0]
        return len(os.read(self.terminal, 65536)) if ready else 0

    def _cpu(self) -> float:
        """In seconds. The clock's id is the one that clock_getcpuclockid(3) gives."""
        return time.clock_gettime((~self.process.pid << 3) | 2)

    def _status(self, name: str) -> str:
        text = Path(f"/proc/{self.process.pid}/status").read_text()
        return text.split(f"\n{name}:")[1].split()[0]
