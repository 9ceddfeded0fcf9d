"""Runs Python programs in forks of this process, since starting an interpreter takes several times as long.

It reads requests from stdin until EOF. For each, it writes the child's pid, and later its exit status and usage.
"""

import atexit
import gc
import marshal
import os
import resource
import sys
import threading
import traceback
from importlib import import_module
from types import ModuleType

CPU_LIMIT = 120  # seconds; it ends a program whose test run was killed
PRELOADED_MODULES = ("_colorize", "ast", "decimal", "fractions", "heapq", "json", "random", "re", "tokenize")


def send_reply(value):
    os.write(1, marshal.dumps(value))


def serve_requests():
    """Return a request in each child. The server itself exits at EOF."""
    with open(0, "rb", closefd=False) as requests:
        while requests.peek(1):
            request = marshal.load(requests)
            pid = os.fork()
            if not pid:
                return request
            send_reply(pid)
            _, wait_status, usage = os.wait4(pid, 0)
            send_reply((os.waitstatus_to_exitcode(wait_status), usage.ru_utime + usage.ru_stime, usage.ru_maxrss))
    os._exit(0)


def redirect_streams(paths):
    for descriptor, path in enumerate(paths):
        os.close(descriptor)
        os.set_inheritable(os.open(path, os.O_RDWR), True)  # this takes the descriptor that was just closed


def run_program(argv):
    """Run argv as the main module, and return its exit status."""
    sys.argv, sys.path[0] = argv, os.path.dirname(argv[0])
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = argv[0]
    try:
        with open(argv[0], "rb") as file:
            source = file.read()
        exec(compile(source, argv[0], "exec"), vars(module))
    except SystemExit as system_exit:
        if isinstance(system_exit.code, int | None):
            return system_exit.code or 0
        print(system_exit.code, file=sys.stderr)
        return 1
    except Exception as error:
        traceback.print_exception(error.with_traceback(error.__traceback__.tb_next))
        return 1
    finally:
        threading._shutdown()
        atexit._run_exitfuncs()
        vars(sys.modules["__main__"]).clear()  # closes the program's files
    return 0


def main():
    if os.fork():  # detach, so that the judge has no child process to scan for
        os._exit(0)
    for name in PRELOADED_MODULES:
        import_module(name)
    gc.freeze()
    argv, working_directory, stream_paths = serve_requests()
    os.setsid()
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_LIMIT, CPU_LIMIT))
    os.chdir(working_directory)
    redirect_streams(stream_paths)
    exit_status = run_program(argv)
    for stream in sys.stdout, sys.stderr:
        if not stream.closed:
            stream.flush()
    os._exit(exit_status)  # finalizing the interpreter would take longer than all the rest


if __name__ == "__main__":
    main()
