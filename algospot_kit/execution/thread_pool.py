"""Calling functions in threads. concurrent.futures would add a tenth to the start-up, since it imports logging."""

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from queue import Empty, SimpleQueue

SIGNAL_CHECK_INTERVAL = 0.1  # seconds


class Future[Result]:
    """The outcome of one call, which another thread waits for."""

    def __init__(self, function: Callable[[], Result]) -> None:
        self.function = function
        self.outcome: SimpleQueue[Result | Exception] = SimpleQueue()

    def run(self) -> bool:
        """Call the function, store its result or its exception, and return whether it succeeded."""
        try:
            self.outcome.put(self.function())
        except Exception as error:
            self.outcome.put(error)
            return False
        return True

    def wait(self) -> Result:
        """Return the result, or raise the exception. This may be called repeatedly."""
        # The kernel may give Ctrl-C to a worker thread. Python handles it only once the main thread wakes up.
        while True:
            with suppress(Empty):
                outcome = self.outcome.get(timeout=SIGNAL_CHECK_INTERVAL)
                self.outcome.put(outcome)  # for the next caller
                if isinstance(outcome, Exception):
                    raise outcome
                return outcome


class ThreadPool:
    """While cancelled is set, the functions in the threads must end soon."""

    def __init__(self) -> None:
        self.cancelled = threading.Event()
        self.background_threads: list[threading.Thread] = []

    def start_background[Result](self, function: Callable[[], Result]) -> Callable[[], Result]:
        """Call function in a thread, and return a function that waits for its result."""
        future = Future(function)
        thread = threading.Thread(target=future.run, daemon=True)
        self.background_threads.append(thread)
        thread.start()
        return future.wait

    @contextmanager
    def map_parallel[Item, Result](
        self, function: Callable[[Item], Result], items: Iterable[Item], job_count: int
    ) -> Iterator[Iterator[Result]]:
        """Yield the results in order. items may be infinite: leaving the block cancels whatever still runs."""
        remaining = (Future(partial(function, item)) for item in items)
        started: SimpleQueue[Future[Result] | None] = SimpleQueue()  # None ends them
        lock = threading.Lock()

        def run_futures() -> None:
            while not self.cancelled.is_set():
                with lock:
                    future = next(remaining, None)
                    started.put(future)
                if future is None or not future.run():
                    return

        workers = [threading.Thread(target=run_futures, daemon=True) for _ in range(job_count)]
        try:
            for worker in workers:
                worker.start()
            yield (future.wait() for future in iter(started.get, None))
        finally:
            self.cancel_threads(workers)

    def cancel_threads(self, threads: list[threading.Thread]) -> None:
        self.cancelled.set()
        for thread in filter(threading.Thread.is_alive, threads):
            thread.join()
        self.cancelled.clear()

    def close(self) -> None:
        self.cancel_threads(self.background_threads)
