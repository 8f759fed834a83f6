"""Runs the `sporefield` command, with one file for each subcommand."""
