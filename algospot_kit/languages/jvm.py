"""The environment and the flags for starting a JVM, for javac and for a program."""

import os
import re

# A JVM on Linux opens files in its locale's encoding. Under LC_ALL=C, a class or a path must be ASCII.
JVM_ENV = frozendict(LC_ALL="C.UTF-8")
JAVA_LAUNCHER_VARIABLE = "JDK_JAVA_OPTIONS"  # the javac launcher does not read it
JVM_VARIABLES = ("JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS")  # every JVM reads these
COMMON_FLAGS = (
    "-XX:-UsePerfData",  # a killed JVM would leave that file in the temporary directory
    "-Duser.language=en",
)
PROGRAM_FLAGS = (*COMMON_FLAGS, *(f"-D{name}.encoding=UTF-8" for name in ("file", "stdout", "stderr")))
# These tune javac's own JVM for a short run. Verifying javac's own classes would take a tenth of it.
JAVAC_TUNING_FLAGS = (
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:-BytecodeVerificationRemote",
    "-XX:TieredStopAtLevel=1",
)


def get_user_options() -> str:
    return " ".join(os.environ.get(name, "") for name in JVM_VARIABLES)


def list_javac_flags() -> list[str]:
    """Return the arguments of javac that are for its JVM."""
    flags = [*JAVAC_TUNING_FLAGS, *COMMON_FLAGS]
    if not re.search(r"Use\w+GC", get_user_options()):  # a JVM does not start with two collectors
        flags.append("-XX:+UseSerialGC")
    return [f"-J{flag}" for flag in flags]
