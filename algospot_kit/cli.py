"""The judge's entry point: dispatch to a command, and turn its outcome into an exit status."""

import gc
import os
import signal
import sys
from importlib import import_module
lazy from difflib import get_close_matches

from algospot_kit.errors import SetupError, UnknownSolutionError
lazy from algospot_kit.commands.options import CommandParser
lazy from algospot_kit.execution import system
lazy from algospot_kit.reporting.console import print_note

SUBCOMMANDS = ("run", "add", "stress", "precheck")


def dispatch_command(arguments: list[str]) -> bool:
    """Run a command, and return whether it passed. The default one has no name, which subparsers cannot express."""
    names = [name for name in arguments[:1] if name in SUBCOMMANDS]
    module = import_module(f"algospot_kit.commands.{names[0] if names else 'judge'}")
    parser = CommandParser(" ".join([os.path.basename(sys.argv[0]), *names]), module.__doc__)
    try:
        return bool(module.run_command(parser, arguments[len(names) :]))
    except UnknownSolutionError as error:
        for name in get_close_matches(error.name, SUBCOMMANDS, 1, 0.8):
            raise SetupError(f"no file named {error.name}; did you mean {name}? A command comes first") from None
        raise


def main() -> int:
    gc.set_threshold(100_000)  # importing creates many objects, but no garbage
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    system.enable_console_colors()
    for name in ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"):  # these clean up just as Ctrl-C does
        signal_number = getattr(signal, name, None)
        if signal_number and signal.getsignal(signal_number) != signal.SIG_IGN:  # as nohup sets it
            signal.signal(signal_number, signal.default_int_handler)
    try:
        return 0 if dispatch_command(sys.argv[1:]) else 1
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # otherwise the flush at exit fails too
        return 2
    except (SetupError, OSError) as error:
        print_note(f"error: {error}")
        return 2
    except KeyboardInterrupt:
        return 130
    finally:
        gc.freeze()  # skips the collection at exit, which is a tenth of a short run
