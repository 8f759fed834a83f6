"""Reads a mod's files as text, to find its names and ids and the lines that they are on."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath

from components.mods import Mod
from game.base.errors import BadInputError
from game.base.mod_errors import Where
from game.mods.files import all_files, is_one_file
from game.mods.plugins import file_id
from game.mods.source_text import parsed, text_of


class ModSource:
    """Holds one mod's parsed code. Each place that it gives names a file inside the mod."""

    def __init__(self, mod: Mod) -> None:
        self.mod = mod
        self.trees = {file: parsed(text, Path(file)) for file, text in mod.code}

    def nodes(self) -> Iterator[tuple[Where, ast.AST]]:
        for file, tree in self.trees.items():
            nodes = sorted(ast.walk(tree), key=lambda node: getattr(node, "lineno", 0))
            yield from ((Where(self.mod.name, file, getattr(n, "lineno", 0)), n) for n in nodes)

    def names_used(self) -> set[str]:
        """Collect every name that the code reads or imports."""
        used = set()
        for _, node in self.nodes():
            match node:
                case ast.Name(name, ast.Load()) | ast.Attribute(_, name) | ast.alias(name):
                    used.add(name)
        return used

    def texts(self) -> Iterator[tuple[Where, str]]:
        """Yield each string that is written out whole, and not as a part of a longer one."""
        joins = (ast.JoinedStr, ast.BinOp)
        joined = (node for _, node in self.nodes() if isinstance(node, joins))
        parts = {part for node in joined for part in ast.iter_child_nodes(node)}
        for where, node in self.nodes():
            if isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in parts:
                yield where, node.value

    def ids(self) -> dict[str, Where]:
        """Find each of the mod's own ids in its code, and where it first comes."""
        found: dict[str, Where] = {}
        for where, text in self.texts():
            if match := re.fullmatch(rf"({self.mod.name}:[\w-]+)( [A-Z]+)*", text):
                found.setdefault(match[1], where)
        return found

    def place_of(self, thing: str, words: str = "") -> Where:
        """Find some words about a thing, or else its id: in code, in a table, or as a file."""
        in_code = (where for where, text in self.texts() if words and words in text)
        places = [self.ids().get(thing), self._in_files(thing, words)]
        whole = Where(self.mod.name, Path(self.mod.path).name)
        return next(filter(None, (*in_code, *(places[::-1] if words else places))), whole)

    def _in_files(self, thing: str, words: str) -> Where | None:
        mod, folder = self.mod, Path(self.mod.path)
        heading = rf"""(?im)^[ \t]*\[ *["']?(\w+[:.])?{re.escape(thing.partition(":")[2])}\b"""
        for path in () if is_one_file(mod) else all_files(folder):
            file = path.relative_to(folder).as_posix()
            if path.suffix.lower() == ".toml":
                with suppress(BadInputError):
                    if found := re.search(heading, text := text_of(path)):
                        spot = max(found.start(), text.find(words, found.start()))
                        return Where(mod.name, file, text.count("\n", 0, spot) + 1)
            elif not words and len(PurePosixPath(file).parts) > 1 and file_id(mod, file) == thing:
                return Where(mod.name, file)
        return None
