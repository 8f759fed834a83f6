"""Traits that a mod's `roles.toml` can give to a role. None of them runs in the plain game.

Each file's `add` takes the roles that have its trait, and uses the calls that any mod has.
"""
