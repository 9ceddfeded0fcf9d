"""The kit's own scripts, and resolving a solution's name to a file."""

from pathlib import Path

from algospot_kit import paths, text
from algospot_kit.errors import SetupError, UnknownSolutionError
from algospot_kit.languages.registry import detect_language, has_executable_header
lazy from algospot_kit.problems.test_files import is_test_file


def list_sources(directory: Path) -> list[Path]:
    return sorted(filter(detect_language, directory.glob("[!_.]*")))


def list_solutions(directory: Path) -> list[Path]:
    return [source for source in list_sources(directory) if source.name != "generate.py"]


def list_fast_scripts() -> list[Path]:
    return list_sources(paths.KIT_ROOT / "solutions")


def find_kit_scripts() -> dict[str, Path]:
    """Return the textbook and fast scripts by name."""
    return {path.stem: path for path in list_sources(paths.KIT_ROOT / "solutions/textbook") + list_fast_scripts()}


def find_name_conflicts(script: Path) -> list[Path]:
    """Return the user's programs in the current directory that script's bare name could also mean."""
    conflicts = []
    for path in sorted(path for path in Path().iterdir() if path.stem.lower() == script.stem.lower()):
        if path.is_dir():
            conflicts += list_solutions(path)
        elif detect_language(path) or path.suffix.lower() in ("", ".exe"):
            conflicts.append(path)
    return [path for path in conflicts if path.resolve() != script]


def check_unambiguous(script: Path) -> Path:
    """Return script, or raise SetupError if its bare name has conflicts."""
    if conflicts := find_name_conflicts(script):
        user_paths = " or ".join(str(path) if path.suffix else f"./{path}" for path in conflicts)
        kit_path = paths.get_relative_path(script)
        raise SetupError(f"{script.stem} could be your {user_paths}, or the kit's {kit_path}; give the path of one")
    return script


def check_not_case(name: str, flag: str) -> None:
    """Raise SetupError if the operand name is a file of test data. flag is the one that takes such a file."""
    path = Path(name)
    if detect_language(path) or not path.is_file() or has_executable_header(path):
        return
    if path.suffix == ".txt" or is_test_file(Path(), name):
        raise SetupError(f"{name} is not a program; to use it as the input, give {flag} {name}")


def resolve_solution(name: str) -> Path:
    """Return the file name, or the kit script with that bare name. A missing lan.py never resolves to the kit's."""
    scripts, path = find_kit_scripts(), Path(name)
    if name in scripts:
        return check_unambiguous(scripts[name])
    if path.is_file():
        return path
    if path.is_dir():
        example = "".join(f", such as {source}" for source in list_solutions(path)[:1])
        raise SetupError(f"{name} is a directory; name a solution{example}, and give a directory of cases with --cases")
    raise UnknownSolutionError(
        name, text.format_suggestion(name, sorted([*scripts, *map(str, list_sources(path.parent))]))
    )
