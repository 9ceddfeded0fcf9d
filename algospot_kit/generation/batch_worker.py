"""Run a Python program many times in one process: batch_worker.py PROGRAM

Each line of stdin has an input path and arguments, separated by tabs. A NUL byte follows each output.
Starting Python takes a hundred times as long as a small case.
"""

import os
import sys
import time
from types import CodeType

BATCH_TIMEOUT = 0.5  # seconds; it then stops early, so that a slow program does not block the judge


def run_once(code: CodeType, input_path: str, stdout_descriptor: int) -> None:
    """Execute code with new streams and descriptors, since a program may read, replace or close any of them."""
    os.dup2(stdout_descriptor, 1)
    if descriptor := os.open(input_path, os.O_RDONLY):
        os.dup2(descriptor, 0)
        os.close(descriptor)
    with open(0, closefd=False) as stdin, open(1, "w", closefd=False) as stdout:
        vars(sys).update(stdin=stdin, __stdin__=stdin, stdout=stdout, __stdout__=stdout)
        namespace = {"__name__": "__main__", "__file__": sys.argv[0]}
        try:
            exec(code, namespace)
        except SystemExit as system_exit:
            if system_exit.code:
                raise
        join_new_threads()
        if not sys.stdout.closed:
            sys.stdout.flush()
        sys.stdout = stdout
        namespace.clear()  # closes the program's files now, and not during a later run


def join_new_threads() -> None:
    """Wait for the program's threads. On Windows this code is not in the main thread, which waits for it."""
    if threading := sys.modules.get("threading"):
        for thread in threading.enumerate():
            if not thread.daemon and thread not in (threading.current_thread(), threading.main_thread()):
                thread.join()


def unload_user_modules(library_directories: tuple[str, ...], known_modules: set[str]) -> None:
    """Unload the user's own modules, which may keep state. Add the others to known_modules."""
    for name in sys.modules.keys() - known_modules:
        path = getattr(sys.modules[name], "__file__", None)
        if not path or path.startswith(library_directories) or "-packages" in path:
            known_modules.add(name)
        else:
            del sys.modules[name]


def main(path: str) -> None:
    sys.path[0] = os.path.dirname(path)
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec")
    library_directories = os.path.dirname(os.__file__), os.path.join(sys.base_prefix, "DLLs")
    known_modules, stdout_descriptor, deadline = set(sys.modules), os.dup(1), None
    for line in sys.stdin.read().splitlines():
        input_path, *arguments = line.split("\t")
        sys.argv = [path, *arguments]
        run_once(code, input_path, stdout_descriptor)
        os.write(stdout_descriptor, b"\0")
        unload_user_modules(library_directories, known_modules)
        deadline = deadline or time.monotonic() + BATCH_TIMEOUT
        if time.monotonic() > deadline:
            break


if __name__ == "__main__":
    main(*sys.argv[1:])
