"""The rules of the field game, one in each file. `systems/field/core.py` lists them in order.

A file's `plugin` registers all that belongs to its rule, with the same calls that a mod uses.

A mask is a set of tiles, held as the bits of a number: `a & b` is the tiles in both, `a | b` those
in either, and `a & ~b` those in `a` alone. Code that a bot's search runs on every turn uses these
operators directly. The rest uses `world.query` and named helpers such as `holds`.
"""
