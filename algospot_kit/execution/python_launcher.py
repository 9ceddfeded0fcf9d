"""Run a Python script on a large stack: python_launcher.py STACK_MB SCRIPT [ARGUMENT ...]

On Windows, python.exe fixes the stack of its main thread at a few MB, so the script runs in another thread.
This file runs in the user's Python, from 2.7 on.
"""

import os
import sys
import threading
import types


def run_script(exit_codes):
    # type: (list[str | int | None]) -> None
    """Run sys.argv as the main module, and append its argument of sys.exit to exit_codes.

    No exception is kept. Its traceback would keep the script's open files alive, and so unflushed.
    """
    threading.stack_size(0)  # the script's own threads get the default
    module = types.ModuleType("__main__")
    module.__file__ = sys.argv[0]
    sys.modules.update(__main__=module, __stack_launcher__=sys.modules["__main__"])
    try:
        with open(sys.argv[0], "rb") as file:
            source = file.read()
        exec(compile(source, sys.argv[0], "exec"), vars(module))
    except SystemExit as system_exit:
        exit_codes.append(system_exit.code)
    except BaseException as error:
        traceback = sys.exc_info()[2]
        traceback = traceback and traceback.tb_next  # without this frame
        error.__traceback__ = traceback
        sys.excepthook(type(error), error, traceback)
        del traceback  # it refers to this frame, and that cycle would keep it alive
        exit_codes.append(1)


def main():
    # type: () -> None
    threading.stack_size(int(sys.argv[1]) << 20)
    del sys.argv[:2]
    sys.path[0] = os.path.dirname(sys.argv[0])
    exit_codes = []  # type: list[str | int | None]
    thread = threading.Thread(target=run_script, args=[exit_codes])
    thread.start()
    thread.join()
    sys.exit(*exit_codes)


if __name__ == "__main__":
    main()
