"""Run a submission as Python 3.4 would: emulate_python34.py LOG_DIRECTORY SOURCE

It logs each method that the submission calls in LOG_DIRECTORY. This file runs in the user's Python, from 3.8 on.
"""

import builtins
import os
import sys
import types

TYPE_CHECKING = False
if TYPE_CHECKING:  # the import would count towards the submission's time
    from typing import Any

MAX_RECURSION_DEPTH = 20000  # Python 3.4 fills an 8 MB stack at about this depth; newer ones hardly use the stack
LAUNCHER_FRAME_COUNT = 2
HOOKS_DIRECTORY = os.path.dirname(__file__)  # Python deletes __file__ before it reports an exception
NEWLY_REVERSIBLE_TYPES = "dict defaultdict Counter dict_keys dict_values dict_items odict_keys odict_values odict_items"


def restore_old_behavior(source: bytes) -> None:
    """Patch only what source may use, since imports count towards its time."""
    if b"fractions" in source:
        vars(__import__("fractions")).setdefault("gcd", compute_old_gcd)
    if b"lru_cache" in source:
        functools = __import__("functools")
        vars(functools)["lru_cache"] = create_old_lru_cache(functools.lru_cache)
    if b"clock" in source:
        vars(__import__("time")).setdefault("clock", __import__("time").process_time)
    if b"collections" in source:
        collections = __import__("collections.abc")
        vars(collections).update({name: getattr(collections.abc, name) for name in collections.abc.__all__})
    has_large_stack = b"stack_size" in source or b"RLIMIT_STACK" in source
    set_limit = sys.setrecursionlimit

    def set_old_limit(limit: int) -> None:
        set_limit((limit if has_large_stack else min(limit, MAX_RECURSION_DEPTH)) + LAUNCHER_FRAME_COUNT)

    vars(sys)["setrecursionlimit"] = set_old_limit
    set_old_limit(sys.getrecursionlimit())
    vars(sys).setdefault("setcheckinterval", lambda interval: None)
    getattr(sys, "set_int_max_str_digits", int)(0)


def compute_old_gcd(a: int, b: int) -> int:
    """Return the GCD with the sign of b, unlike math.gcd."""
    while b:
        a, b = b, a % b
    return a


def create_old_pow(path: str) -> "Any":
    """Return a pow that is as in 3.4 for the code in path. The library needs the current one."""
    current_pow = builtins.pow

    def compute_pow(base: "Any", exp: "Any", mod: "Any" = None) -> "Any":
        if mod is not None and exp < 0 and sys._getframe(1).f_code.co_filename == path:
            raise ValueError("Python 3.4 lacks pow with a negative exponent and a modulus")
        return current_pow(base, exp, mod)

    return compute_pow


def create_old_lru_cache(lru_cache: "Any") -> "Any":
    """Return a version of lru_cache with which each level of a recursion takes three frames, as in 3.4."""

    def create_decorator(*args: "Any", **kwargs: "Any") -> "Any":
        if args and callable(args[0]):
            return lru_cache(*args, **kwargs)
        return lambda function: lru_cache(*args, **kwargs)(add_frame(add_frame(function)))

    return create_decorator


def add_frame(function: "Any") -> "Any":
    def call_function(*args: "Any", **kwargs: "Any") -> "Any":
        return function(*args, **kwargs)

    return sys.modules["functools"].update_wrapper(call_function, function)


def get_method_name(function: "Any") -> str:
    """Return a name such as collections.deque.index, or "" if function is not a method."""
    function = getattr(function, "__func__", function)
    if isinstance(function, types.FunctionType):
        return "{}.{}".format(function.__module__, function.__qualname__)
    if not isinstance(function, (types.BuiltinMethodType, types.MethodDescriptorType)):
        return ""
    receiver = getattr(function, "__objclass__", None) or function.__self__  # type: ignore[union-attr]
    classes = receiver.__mro__ if isinstance(receiver, type) else type(receiver).__mro__
    names = (
        "{}.{}.{}".format(cls.__module__.lstrip("_"), cls.__name__, function.__name__)
        for cls in classes
        if function.__name__ in vars(cls)
    )
    return next(names, "")


def log_calls(path: str, log_path: str) -> None:
    """Log the first call at each call site in path. The site is then disabled, so the cost is negligible."""
    log = os.open(log_path, os.O_WRONLY | os.O_CREAT)

    def on_call(code: types.CodeType, offset: int, function: "Any", first_argument: object) -> object:
        if code.co_filename == path and function is reversed:
            type_name = type(first_argument).__name__
            if type_name in NEWLY_REVERSIBLE_TYPES.split():
                raise TypeError("Python 3.4 lacks reversed({})".format(type_name))
        name = get_method_name(function) if code.co_filename == path else None
        if name:
            os.write(log, "{} {}\n".format(sys._getframe(1).f_lineno, name).encode())
        return sys.monitoring.DISABLE

    sys.monitoring.use_tool_id(sys.monitoring.PROFILER_ID, "precheck")
    sys.monitoring.register_callback(sys.monitoring.PROFILER_ID, sys.monitoring.events.CALL, on_call)
    sys.monitoring.set_events(sys.monitoring.PROFILER_ID, sys.monitoring.events.CALL)


def remove_own_frames(error: "BaseException | None") -> None:
    """Remove this directory's frames from the tracebacks of error and of the exceptions that it is chained to."""
    pending, seen_ids = [error], set()
    for exception in pending:
        if exception is None or id(exception) in seen_ids:
            continue
        seen_ids.add(id(exception))
        pending += [exception.__cause__, exception.__context__]
        entries = []
        entry = exception.__traceback__
        while entry:
            if os.path.dirname(entry.tb_frame.f_code.co_filename) != HOOKS_DIRECTORY:
                entries.append(entry)
            entry = entry.tb_next
        exception.__traceback__ = None
        for entry in reversed(entries):
            entry.tb_next, exception.__traceback__ = exception.__traceback__, entry


def install_exception_hooks(source: bytes) -> None:
    def print_exception(error_type: "type[BaseException]", error: BaseException, traceback: object) -> None:
        remove_own_frames(error)
        sys.__excepthook__(error_type, error, error.__traceback__)

    sys.excepthook = print_exception
    if b"threading" in source:
        threading = __import__("threading")
        default_hook = threading.excepthook

        def print_thread_exception(arguments: "Any") -> None:
            remove_own_frames(arguments.exc_value)
            default_hook(arguments)

        vars(threading)["excepthook"] = print_thread_exception


def main(log_directory: str, path: str) -> None:
    with open(path, "rb") as file:
        source = file.read()
    install_exception_hooks(source)
    restore_old_behavior(source)
    rewriter = __import__("rewrite_for_python34").Rewriter()  # from this file's directory
    code = rewriter.compile_module(source, path)
    sys.argv, sys.path[0] = [path], os.path.dirname(path)
    module = types.ModuleType("__main__")
    vars(builtins).update(rewriter.helpers, pow=create_old_pow(path))
    vars(module).update(__file__=path, __builtins__=builtins)
    sys.modules.update(__main__=module, __launcher__=sys.modules["__main__"])
    if hasattr(sys, "monitoring"):
        log_calls(path, os.path.join(log_directory, str(os.getpid())))
    exec(code, vars(module))


if __name__ == "__main__":
    main(*sys.argv[1:])
