"""Running a command within resource limits. Other packages use only the names below."""

from algospot_kit.execution.host import find_executable, parse_command_line, system
from algospot_kit.execution.models import (
    DEFAULT_STACK_MB,
    OUTPUT_LIMIT_MB,
    Command,
    ExecResult,
    Failure,
    Limits,
    ResourceUsage,
    Verdict,
    explain_failure,
    format_exit_status,
    format_failure,
    format_stderr,
)
from algospot_kit.execution.runner import Runner, check_free_space
from algospot_kit.execution.tools import TOOL_LIMITS, check_tool, run_tool

__all__ = [
    "DEFAULT_STACK_MB",
    "OUTPUT_LIMIT_MB",
    "TOOL_LIMITS",
    "Command",
    "ExecResult",
    "Failure",
    "Limits",
    "ResourceUsage",
    "Runner",
    "Verdict",
    "check_free_space",
    "check_tool",
    "explain_failure",
    "find_executable",
    "format_exit_status",
    "format_failure",
    "format_stderr",
    "parse_command_line",
    "run_tool",
    "system",
]
