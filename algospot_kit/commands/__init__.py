"""One module for each command: its arguments, and the order of its steps. A module's docstring is its --help."""
