"""The `sporefield` command, one file for each subcommand."""
