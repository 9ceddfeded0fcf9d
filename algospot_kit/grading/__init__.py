"""From a program and a test case to a verdict."""
