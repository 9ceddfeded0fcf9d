"""A line on the terminal that shows the progress of slow work."""

import sys
import time
from collections.abc import Iterator, Sequence
lazy import threading

DELAY = 2  # seconds before the line appears
REFRESH_INTERVAL = 0.25  # seconds
WIDTH = 79


class ProgressDisplay:
    def __init__(self) -> None:
        self.fraction = 0.0  # of the work that is done; an algorithm may set it
        self.faster_script = ""
        self.thread: threading.Thread | None = None

    def start(self) -> None:
        self.stopped = threading.Event()
        self.thread = threading.Thread(target=self.refresh_until_stopped, args=[time.monotonic()], daemon=True)
        self.thread.start()

    def stop(self) -> None:
        if self.thread:
            self.stopped.set()
            self.thread.join()
            self.thread = None

    def refresh_until_stopped(self, start_time: float) -> None:
        if self.stopped.wait(DELAY):
            return
        while True:
            print_line(self.format_status(time.monotonic() - start_time))
            if self.stopped.wait(REFRESH_INTERVAL):
                print_line("")
                return

    def format_status(self, elapsed_time: float) -> str:
        status = f"computing: {elapsed_time:.0f} s"
        if self.fraction:
            status += f", {self.fraction:.0%} done"
        if self.faster_script:
            status += f"; {self.faster_script} is faster"
        return status


def track_progress[Item](items: Sequence[Item]) -> Iterator[Item]:
    """Yield items, and report the share of them that is done."""
    for index, item in enumerate(items):
        progress_display.fraction = index / len(items)
        yield item


def print_line(text: str) -> None:
    print(f"\r{text:{WIDTH}}\r", end="", file=sys.stderr, flush=True)


progress_display = ProgressDisplay()
