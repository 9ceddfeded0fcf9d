"""Searching for an input on which a solution and a reference differ."""
