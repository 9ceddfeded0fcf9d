"""A line on the terminal that shows the progress of slow work."""

import sys
import time
lazy import threading

DELAY = 2  # seconds before the line appears
REFRESH_INTERVAL = 0.25  # seconds
WIDTH = 40


class ProgressDisplay:
    def __init__(self) -> None:
        self.fraction = 0.0  # of the work that is done; an algorithm may set it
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
            percentage = f", {self.fraction:.0%} done" if self.fraction else ""
            print_line(f"computing: {time.monotonic() - start_time:.0f} s{percentage}")
            if self.stopped.wait(REFRESH_INTERVAL):
                print_line("")
                return


def print_line(text: str) -> None:
    print(f"\r{text:{WIDTH}}\r", end="", file=sys.stderr, flush=True)


progress_display = ProgressDisplay()
