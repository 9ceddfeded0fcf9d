"""Reading the input in the form that the flags name. If that fails, the error names the forms that do read it."""

from collections.abc import Callable, Iterable, Iterator
lazy from copy import copy

from .flags import Form, Forms, Options
from .streams import FormError, InputError, read_input
lazy from .tables.errors import AmbiguityError

MAX_INPUT_LENGTH = 100_000_000  # characters
MAX_TRIAL_LENGTH = 8_000_000  # characters; a longer input is not kept in memory
STRICT_FORMS: tuple[Form, ...] = ("tokens", "table")
FORM_NAMES: dict[Form, str] = {"table": "a table", "edges": "a list of edges", "points": "points"}


def load_text(options: Options, max_length: int) -> str:
    if options.input_text is not None:
        return options.input_text
    text = read_input(options.file, max_length, options.encoding)
    if len(text) <= MAX_TRIAL_LENGTH:
        options.input_text = text
    return text


def iter_cases[Case](options: Options, forms: Forms, read: Callable[[Options], Iterable[Case]]) -> Iterator[Case]:
    """Yield the cases that read finds under options.form. No other form is ever used in its place."""
    try:
        if options.missing_form_message:
            load_text(options, MAX_INPUT_LENGTH)
            raise FormError(options.missing_form_message)
        yield from read(options)
    except InputError as error:
        if options.input_text is None or isinstance(error, AmbiguityError):
            raise
        # Almost any table is valid as points or as edges, so a mistyped value is no reason to try those.
        trial_forms = list(STRICT_FORMS)
        if isinstance(error, FormError):
            trial_forms += "edges", "points"
        other_forms = [form for form in trial_forms if form in forms and form != options.form]
        readable_forms = find_readable_forms(options, other_forms, read)
        if not readable_forms:
            raise
        message = error.message if isinstance(error, FormError) else str(error)
        advice = ", or ".join(describe_form(form, options.form) for form in readable_forms)
        raise InputError(f"{message}; {advice}") from None


def find_readable_forms(options: Options, forms: list[Form], read: Callable[[Options], Iterable[object]]) -> list[Form]:
    """Return the forms that read the input. A strict form that does excludes the others."""
    readable: list[Form] = []
    for form in forms:
        trial_options = copy(options)
        trial_options.form, trial_options.is_trial = form, True
        try:
            case_count = sum(1 for _ in read(trial_options))
        except AmbiguityError:
            # With no flag at all, a form that needs a choice is the next step. A matrix asks before it checks values.
            if options.form == "tokens" and form not in STRICT_FORMS:
                readable.append(form)
        except InputError:
            pass
        else:
            if case_count and form in STRICT_FORMS:
                return [form]
            if case_count:
                readable.append(form)
    return readable


def describe_form(form: Form, given_form: Form) -> str:
    if form == "tokens":
        return f"omit --{given_form} to read it in the judge's format"
    replaced = "" if given_form == "tokens" else f" instead of --{given_form}"
    return f"use --{form}{replaced} to read it as {FORM_NAMES[form]}"
