"""The command line of a textbook version. A picture has the same flags, under the same rules."""

import os
import sys
lazy import argparse
lazy from typing import Any, Literal

from .streams import InputError

HELP_WIDTH = 100  # fixed, since asking the terminal imports shutil on every run
DELIMITERS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "\\t": "\t"}
DECIMAL_MARKS = {"point": ".", "comma": ","}

type Form = Literal["tokens", "table", "points", "edges"]  # "tokens" is the judge's format, and has no flag
type Forms = dict[Form, tuple[str, ...]]  # the names of the options that each form of input takes
type Linkage = Literal["single", "complete", "average", "ward"]

SYMMETRIC_LAYOUT = ("delimiter", "decimal", "skip_rows", "skip_footer", "header", "columns", "comments")
EDGE_LAYOUT = (*SYMMETRIC_LAYOUT, "transpose")
LAYOUT = (*EDGE_LAYOUT, "skip_totals")
GRAPH_FORMS: Forms = {"tokens": (), "table": (*SYMMETRIC_LAYOUT, "no_edge"), "edges": (*EDGE_LAYOUT, "no_edge")}
CLUSTERING_FORMS: Forms = {
    "tokens": (),
    "table": (*SYMMETRIC_LAYOUT, "k", "linkage", "similarity"),
    "points": (*LAYOUT, "k", "linkage"),
    "edges": (*EDGE_LAYOUT, "k", "linkage", "similarity", "no_edge"),
}
SEARCH_TREE_FORMS: Forms = {
    "tokens": ("keys", "keep_order", "gaps", "tree"),
    "table": (*LAYOUT, "keep_order", "gaps", "tree"),
}
CHAIN_FORMS: Forms = {"tokens": (), "table": (*LAYOUT, "normalize", "start", "days")}


class Options:
    """The values of the flags. An instance has only those that were given, and the class has the defaults."""

    form: Form = "tokens"
    is_trial = False  # whether form is only tried, after the given one has failed
    input_text: str | None = None  # kept for such trials
    missing_form_message = ""  # the error for a flag that needs a form; it waits until the forms are tried
    file: str | None = None
    encoding: str | None = None
    explain = False
    delimiter: str | None = None
    decimal: str | None = None
    skip_rows: int | None = None
    skip_footer: int | None = None
    header: bool | None = None
    transpose: bool | None = None
    columns: list[str] | None = None
    comments: bool | None = None
    skip_totals: bool | None = None
    no_edge: str | None = None
    start_vertex: str | None = None
    k: int | None = None
    linkage: Linkage = "single"
    similarity = False
    start: list[str] | None = None
    days: int | None = None
    exact = False
    normalize = False
    keys: list[str] | None = None
    keep_order = False
    gaps = False
    tree: list[str] | None = None
    all_trees = False
    case = 1


def describe_flags() -> dict[str, dict[str, Any]]:
    """Return the arguments of add_argument for each option."""
    switch, boolean_option = {"action": "store_true"}, {"action": argparse.BooleanOptionalAction}
    return {
        "table": {**switch, "help": "read a table"},
        "points": {**switch, "help": "read one object on each line, with any number of coordinates"},
        "edges": {**switch, "help": "read one edge on each line: u v weight"},
        "delimiter": {"type": parse_delimiter, "help": "comma, semicolon, tab, space, pipe, or one character"},
        "decimal": {"type": parse_decimal_mark, "help": "point or comma; the other one may separate thousands"},
        "skip_rows": {"type": parse_line_count, "metavar": "N", "help": "skip the first N lines"},
        "skip_footer": {"type": parse_line_count, "metavar": "N", "help": "skip the last N lines"},
        "header": {**boolean_option, "help": "whether the table starts with a header"},
        "transpose": {**boolean_option, "help": "whether rows and columns are swapped"},
        "columns": {
            "nargs": "+",
            "metavar": "COLUMN",
            "help": "the columns to use: titles, numbers, or ranges as 2-12",
        },
        "comments": {**boolean_option, "help": "whether #, %% and // start a comment"},
        "skip_totals": {**boolean_option, "help": "whether to skip a row of totals"},
        "no_edge": {"metavar": "VALUE", "help": "the weight that means no edge (default in a matrix: 0)"},
        "start_vertex": {"metavar": "VERTEX", "help": "grow the tree from here (default: the smallest vertex)"},
        "k": {"type": int, "help": "the number of clusters (default: all merges)"},
        "linkage": {
            "choices": ["single", "complete", "average", "ward"],
            "help": "the distance of two clusters (default: single)",
        },
        "similarity": {**switch, "help": "the values are similarities, so the largest merges first"},
        "start": {"nargs": "+", "metavar": "S", "help": "the first state, or one probability for each state"},
        "days": {"type": int, "metavar": "D", "help": "the number of steps; with no --start, the matrix's power"},
        "exact": {**switch, "help": "compute and print fractions"},
        "normalize": {**switch, "help": "divide each row by its sum, as for counts or percentages"},
        "keys": {"nargs": "+", "metavar": "NAME", "help": "name the keys, which are otherwise 1 to n"},
        "keep_order": {**switch, "help": "keep the keys in the given order, as for the names of months"},
        "gaps": {**switch, "help": "read the weights of misses too, as in CLRS"},
        "tree": {"nargs": "+", "metavar": "KEY", "help": "use the tree that inserting the keys in this order gives"},
        "all_trees": {**switch, "help": "list every tree with its cost, cheapest first"},
        "case": {"type": int, "metavar": "N", "help": "which case, from 1 (default: the first)"},
    }


def parse_delimiter(text: str) -> str:
    delimiter = DELIMITERS.get(text, text)
    if len(delimiter) != 1 or delimiter in '"\r\n':
        raise argparse.ArgumentTypeError(
            f"expected comma, semicolon, tab, space, pipe or one character, found {text!r}"
        )
    return delimiter


def parse_decimal_mark(text: str) -> str:
    if DECIMAL_MARKS.get(text, text) not in DECIMAL_MARKS.values():
        raise argparse.ArgumentTypeError(f"expected point or comma, found {text!r}")
    return DECIMAL_MARKS.get(text, text)


def parse_line_count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"expected a number of lines, found {text!r}")
    return int(text)


def get_flag(name: str) -> str:
    return {"k": "-k", "start_vertex": "--start"}.get(name, "--" + name.replace("_", "-"))


def extend_forms(forms: Forms, *names: str) -> Forms:
    """Return forms with names added to every form."""
    return {form: (*own_names, *names) for form, own_names in forms.items()}


def list_names(forms: Forms) -> set[str]:
    return {*forms, *(name for names in forms.values() for name in names)}


def add_flags(parser: argparse.ArgumentParser, names: set[str]) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="the input (default: standard input)")
    parser.add_argument("--encoding", help="of the input, such as cp949 or utf-16 (default: utf-8)")
    layout_group = parser.add_argument_group("the layout of a table (default: detected)")
    for name, description in describe_flags().items():
        if name in names:
            group = layout_group if name in LAYOUT else parser
            group.add_argument(get_flag(name), dest=name, **description)


def parse_options(input_format: str, forms: Forms | None = None, explain: str = "") -> Options:
    """Parse the command line. input_format is for --help, and explain says what --explain shows."""
    forms = forms or {"tokens": ()}
    if len(sys.argv) == 1:  # argparse is slow to load
        return create_options({}, forms)
    parser = argparse.ArgumentParser(
        usage="%(prog)s [options] [FILE]",
        epilog=describe_script(),
        argument_default=argparse.SUPPRESS,
        formatter_class=lambda prog: argparse.RawDescriptionHelpFormatter(prog, width=HELP_WIDTH),
    )
    if explain:
        parser.add_argument("--explain", action="store_true", help=f"after each answer, show {explain}")
    add_flags(parser, list_names(forms))
    if "-h" in sys.argv or "--help" in sys.argv:
        print(input_format)  # before the usage and the flags
    return create_options(vars(parser.parse_args()), forms)


def describe_script() -> str:
    """Return the docstring of the running script, without its pointer to --help."""
    summary, _, _ = (sys.modules["__main__"].__doc__ or "").partition("--help shows")
    return summary.strip()


def create_options(values: dict[str, Any], forms: Forms) -> Options:
    """Return the options for the flags that were given. Raise InputError if they do not go together."""
    given_forms = [form for form in forms if values.pop(form, False)]
    if len(given_forms) > 1:
        raise InputError(f"give only one of --{given_forms[0]} and --{given_forms[1]}")
    form = next(iter(given_forms or forms))
    options = Options()
    for name, value in list(values.items()):
        if message := describe_unusable_flag(name, form, forms):
            if form != "tokens" or (sys.stdin.isatty() and "file" not in values):
                raise InputError(message)
            options.missing_form_message = message
        if isinstance(value, list) and len(value) > 1 and "file" not in values and os.path.isfile(value[-1]):
            values["file"] = value.pop()  # a list flag has taken the file name that follows it
    vars(options).update(values, form=form)
    if options.linkage == "ward" and (options.similarity or form == "edges"):
        flag = "--similarity" if options.similarity else "--edges"
        raise InputError(f"--linkage ward needs the distances of all pairs, so it does not apply with {flag}")
    if options.tree and options.all_trees:
        raise InputError("give only one of --tree and --all-trees")
    if form == "table" and "days" in forms[form] and (options.days is None or options.days < 0):
        raise InputError("--table needs --days of 0 or more")
    return options


def describe_unusable_flag(name: str, form: Form, forms: Forms) -> str:
    """Return the error for a flag that form does not take, or ""."""
    allowed = [other for other, names in forms.items() if name in names]
    if not allowed or form in allowed:
        return ""
    advice = " or ".join(f"--{other}" for other in allowed if other != "tokens")
    return f"{get_flag(name)} needs {advice}" if advice else f"{get_flag(name)} does not apply with --{form}"
