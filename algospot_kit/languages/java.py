"""Building Java, and choosing the main class."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from algospot_kit.errors import SetupError
from algospot_kit.execution import Command, ExecResult, Runner, check_tool, find_executable, run_tool
from algospot_kit.languages import build_cache, class_archive, compile_errors, jvm, source_text
from algospot_kit.languages.program import BuildRequest, Language, Program

CLASS_DECLARATION = r"(?<!\.)\b(?:class|interface|enum|record)\s+([\w$]+)"
STRING_ARRAY_PARAMETER = r"[\w\s.]*\bString\b\s*\w*\s*(\[|\.\.\.)"
CLASSIC_MAIN = rf"\bstatic\b[\w\s]*\bvoid\s+main\s*\({STRING_ARRAY_PARAMETER}"
JDK25_MAIN = rf"\bvoid\s+main\s*\((\s*\)|{STRING_ARRAY_PARAMETER})"  # it may lack static and the parameter


class JavaOutline(NamedTuple):
    package: str
    classes: list[str]  # top-level ones
    public_classes: list[str]
    main_classes: list[str]  # those with a classic main method; if there are none, those with one for JDK 25


def parse_outline(source: Path) -> JavaOutline:
    code = re.sub(source_text.STRING_LITERAL, "", source_text.read_code(source))
    package = match[1] if (match := re.search(r"\bpackage\s+([\w.]+)", code)) else ""
    classes, public_classes, members = [], [], []
    depth = 0
    for text, brace in re.findall(r"([^{}]*)([{}]|$)", code):
        if depth == 0 and (declaration := re.search(CLASS_DECLARATION, text)):
            classes.append(declaration[1])
            if re.search(r"\bpublic\b", text):
                public_classes.append(declaration[1])
        elif depth == 0 and re.search(JDK25_MAIN, text):  # a compact source file: its class is named after the file
            return JavaOutline(package, ["CompactMain"], [], ["CompactMain"])
        elif depth == 1 and classes:
            members.append((classes[-1], text))
        depth += 1 if brace == "{" else -1
    classic, newer = ([name for name, text in members if re.search(main, text)] for main in (CLASSIC_MAIN, JDK25_MAIN))
    return JavaOutline(package, classes, public_classes, list(dict.fromkeys(classic or newer)))


def build_java(request: BuildRequest) -> Program:
    source, outline = request.source, parse_outline(request.source)
    siblings = [
        path for path in sorted(source.parent.glob("*.java")) if path.stem not in (source.stem, *outline.classes)
    ]
    dependencies = [path for path in siblings if declares_own_class(path, outline.package)]
    program = compile_java(request, [*outline.public_classes, *outline.classes, "Main"][0], dependencies)
    if program.has_compile_error:
        return program
    candidates = outline.main_classes or outline.classes  # if no main method is recognized, the JVM decides
    preferred = [name for name in (source.stem, "Main", *outline.public_classes) if name in candidates]
    if not preferred and len(outline.main_classes) > 1:
        raise SetupError(f"{' and '.join(candidates)} each have a main method; name the file after the one to run")
    main_class = f"{outline.package}.{[*preferred, *candidates, 'Main'][0]}".removeprefix(".")
    return set_main_class(program, main_class, "-Xss256m").add_extra_memory(512)


def set_main_class(program: Program, main_class: str, *jvm_flags: str) -> Program:
    """Complete the command from compile_java. The probe gets the same flags, since any of them may stop the JVM."""
    program = program.add_arguments(*jvm_flags)
    return program._replace(probe_argv=(*program.command.argv, "-version")).add_arguments(main_class)


def compile_java(
    request: BuildRequest, class_name: str, dependencies: Sequence[Path] = (), flags: Sequence[str] = ()
) -> Program:
    """Return a program whose command still lacks the main class. javac gets UTF-8 copies, named after their classes."""
    root = request.runner.create_directory()
    directory = root.joinpath(*parse_outline(request.source).package.split("."))
    directory.mkdir(parents=True, exist_ok=True)
    for name, original in {**{path.stem: path for path in dependencies}, class_name: request.source}.items():
        (directory / f"{name}.java").write_bytes(source_text.read_source(original).encode())
    javac, java = find_executable("a Java compiler", "javac"), find_executable("Java", "java")
    # Absolute paths, since javac and the program run in other directories.
    classpath = "" if request.is_submission else os.environ.get("CLASSPATH", "")
    libraries = [os.path.abspath(entry) for entry in classpath.split(os.pathsep) if entry]
    argv = [javac, *jvm.list_javac_flags(), "-encoding", "UTF-8", *flags]
    argv += ["-d", ".", "-cp", os.pathsep.join([".", *libraries])]
    argv.append(str(directory.relative_to(root) / f"{class_name}.java"))
    compilation = build_classes(request.runner, argv, root, is_cacheable=not libraries)
    sources = (request.source, *(path for path in dependencies if (directory / f"{path.stem}.class").exists()))
    argv = [java, *jvm.PROGRAM_FLAGS, "-cp", os.pathsep.join([str(root), *libraries])]
    argv.append(f"-Xmx{format_heap_size(request)}")
    command = Command(argv, env=jvm.JVM_ENV, stack_mb=8)  # the JVM sizes its own stacks
    return Program(
        request.name,
        request.runner,
        command,
        Language.JAVA,
        sources,
        compilation,
        heap_error=b"java.lang.OutOfMemoryError",
    )


def build_classes(runner: Runner, argv: list[str], root: Path, is_cacheable: bool) -> ExecResult:
    """Put the class files in root, from the build cache or from javac."""
    version = run_tool(runner, [argv[0], "-J-Xinternalversion"], **jvm.JVM_ENV)  # this does not start the JVM
    contents = (f"{path.relative_to(root)}\n".encode() + path.read_bytes() for path in build_cache.list_files(root))
    key = build_cache.compute_cache_key(version.stdout, repr(argv).encode(), *contents)
    if is_cacheable and build_cache.restore_files(key, root):
        return ExecResult()
    compilation = class_archive.run_javac(runner, argv, root, version.stdout)
    if compilation.failure:
        compile_errors.check_build_space(runner)
        if not re.search(class_archive.SOURCE_ERROR, compilation.stderr):
            check_tool(runner, (argv[0], *jvm.list_javac_flags(), "-version"), **jvm.JVM_ENV)
    elif is_cacheable and not version.failure:
        build_cache.store_files(key, root, "*.class")
    return compilation


def format_heap_size(request: BuildRequest) -> str:
    return f"{max(8, round(request.memory_limit_mb))}m"  # the JVM does not start with much less


def declares_own_class(path: Path, package: str) -> bool:
    """Return whether path declares the class of its name in package.

    Another problem's Stack.java, which has only a class Main, must not shadow java.util.Stack.
    """
    return path.is_file() and path.stem in (outline := parse_outline(path)).classes and outline.package == package
