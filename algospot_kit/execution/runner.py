"""Running commands in temporary directories."""

import math
import os
import shutil
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from itertools import count
from pathlib import Path
from typing import IO, Self

from algospot_kit.errors import CancelledError, DiskFullError
from algospot_kit.execution.host import system
from algospot_kit.execution.models import Command, ExecResult, Limits, Streams, classify_failure
from algospot_kit.execution.monitor import POLL_INTERVAL, ResourceMonitor, get_file_size
from algospot_kit.execution.thread_pool import ThreadPool
from algospot_kit.text import normalize_newlines

DISK_BLOCK_SIZE = 4096
# These would put escape codes in captured output.
COLOR_VARIABLES = ("FORCE_COLOR", "PYTHON_COLORS", "CLICOLOR_FORCE")


def check_free_space(file: IO[bytes], size: int) -> None:
    """Raise DiskFullError unless the unbuffered file can grow by size bytes. Programs seldom notice a failed write."""
    try:
        while size > 0:
            size -= file.write(bytes(size))
    except OSError as error:
        raise DiskFullError(tempfile.gettempdir(), error) from None


def read_captured_output(file: IO[bytes]) -> bytes:
    """Return the file up to its current size. An orphan process may still be writing to it."""
    file.seek(0)
    return normalize_newlines(file.read(get_file_size(file)))


class Runner:
    """A context manager. On exit it removes every file and process that its commands left."""

    def __init__(self, notify: Callable[[str], None] = lambda message: None) -> None:
        self.notify_once = cache(notify)  # tells the user about a slow or unusual step of a build
        self.root = os.path.abspath(tempfile.mkdtemp(prefix="judge-"))
        self.directory_numbers = count()
        self.supervisor = system.Supervisor()
        self.deadline = math.inf  # on the monotonic clock; processes are cancelled after it
        self.pool = ThreadPool()  # cancelling its threads kills all running processes
        self.closed = threading.Event()
        self.monitors: set[ResourceMonitor] = set()
        self.monitors_lock = threading.Lock()

    def __enter__(self) -> Self:
        self.polling_thread = threading.Thread(target=self.poll_monitors, daemon=True)
        self.polling_thread.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.pool.close()
        self.closed.set()
        self.polling_thread.join()
        self.supervisor.close()
        shutil.rmtree(self.root, ignore_errors=True)

    def poll_monitors(self) -> None:
        while not self.closed.wait(POLL_INTERVAL):
            with self.monitors_lock:
                for monitor in self.monitors:
                    monitor.enforce_limits(self.is_cancelled())

    def is_cancelled(self) -> bool:
        return self.pool.cancelled.is_set() or time.monotonic() > self.deadline

    @contextmanager
    def cancel_after(self, timeout: float) -> Iterator[None]:
        """Within the block, run raises CancelledError once timeout seconds have passed."""
        self.deadline = time.monotonic() + timeout
        try:
            yield
        finally:
            self.deadline = math.inf

    def create_directory(self) -> Path:
        """Return a new directory that lasts as long as the runner."""
        return Path(tempfile.mkdtemp(dir=self.root))

    @contextmanager
    def create_work_directory(self, *contents: bytes) -> Iterator[tuple[str, list[str]]]:
        """Yield an empty directory, and the paths of files beside it that hold contents."""
        directory = os.path.join(self.root, str(next(self.directory_numbers)))
        paths = [f"{directory}.{index}" for index in range(len(contents))]
        os.mkdir(directory)
        try:
            for path, content in zip(paths, contents, strict=True):
                with open(path, "xb") as file:
                    file.write(content)
            yield directory, paths
        finally:
            with suppress(OSError):  # what remains is removed with the root
                for path in paths:
                    os.remove(path)
                os.rmdir(directory)

    def start_process(
        self, command: Command, empty_directory: str, streams: Streams, limits: Limits | None
    ) -> system.Process:
        removed = [name for name in COLOR_VARIABLES if streams.stdout and name in os.environ]
        env = None  # inheriting is faster than copying
        if command.env or removed:
            env = {name: value for name, value in {**os.environ, **(command.env or {})}.items() if name not in removed}
        return self.supervisor.start_process(
            command._replace(working_directory=command.working_directory or empty_directory, env=env), streams, limits
        )

    def run(self, command: Command, input_data: bytes, limits: Limits) -> ExecResult:
        """Run command until it exits or exceeds limits, and capture its output."""
        # Files, since a pipe can deadlock or be held open by an orphan process.
        with (
            self.create_work_directory(input_data, b"", b"") as (directory, paths),
            open(paths[0], "rb", buffering=0) as stdin,
            open(paths[1], "r+b", buffering=0) as stdout,
            open(paths[2], "r+b", buffering=0) as stderr,
        ):
            process = self.start_process(command, directory, Streams(stdin, stdout, stderr), limits)
            monitor = ResourceMonitor(process, stdout, stderr, limits)
            exit_status = self.wait_for_exit(monitor)
            failure = classify_failure(monitor.usage, limits, exit_status)
            outputs = read_captured_output(stdout), read_captured_output(stderr)
            check_free_space(stdout, DISK_BLOCK_SIZE)
            return ExecResult(exit_status, monitor.usage, limits, failure, *outputs, monitor.is_stderr_truncated)

    def wait_for_exit(self, monitor: ResourceMonitor) -> int:
        """Enforce the limits until the process exits, and return its exit status."""
        try:
            with self.monitors_lock:
                self.monitors.add(monitor)
            exit_status, final_usage = monitor.process.wait()
        finally:
            with self.monitors_lock:
                self.monitors.discard(monitor)
            monitor.process.close()
        if self.is_cancelled():
            raise CancelledError
        monitor.record_sample(final_usage)
        return exit_status

    def run_attached(self, command: Command, input_data: bytes | None) -> ExecResult:
        """Run command with no limits on the judge's stdout and stderr. If input_data is None, on its stdin too."""
        with self.create_work_directory(input_data or b"") as (directory, paths), open(paths[0], "rb") as stdin:
            process = self.start_process(command, directory, Streams(None if input_data is None else stdin), None)
            try:
                return ExecResult(*process.wait())
            finally:
                process.close()
