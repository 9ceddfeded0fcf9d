"""Building a source file into a program, for each supported language."""
