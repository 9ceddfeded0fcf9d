"""Turning results into text. Nothing here runs a program or writes a file."""
