"""Checking whether a site would accept a file."""
