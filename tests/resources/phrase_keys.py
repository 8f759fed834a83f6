"""Reads from source code which phrases it can ask for, without running it.

A key is worked out through f-strings, conditional expressions, variables, loops over literals and
the arguments of functions in the same file. A `*` stands for any part that cannot be worked out.
"""

import ast
import re
from dataclasses import fields, is_dataclass
from itertools import product
from string import Formatter
from typing import NamedTuple

from components.table import events

ANY = "*"
EVENT_FIELDS = {
    it.name for kind in vars(events).values() if is_dataclass(kind) for it in fields(kind)
}
PLURALS = (".one", ".other")
FILE_SUFFIXES = (".json", ".toml", ".txt", ".png", ".svg", ".py", ".pdf", ".gif", ".lock")
DEEPEST = 8  # steps from a key back to its literals


class Request(NamedTuple):
    """One key that a file may look up."""

    where: str
    key: str
    given: frozenset[str] | None = None  # the names of its values, if it is passed to `say`
    optional: bool = False  # the code copes if there is no such phrase


class SourceFile:
    """Finds the keys in one file of Python."""

    def __init__(self, path, text):
        self.path = path
        self.nodes = list(ast.walk(ast.parse(text)))
        self._parents = {child: node for node in self.nodes for child in ast.iter_child_nodes(node)}
        self.strings = {node.value for node in self.nodes if _is_string(node)}

    def calls(self, name):
        """Find the calls of a function, or of any method of that name."""
        calls = (node for node in self.nodes if isinstance(node, ast.Call))
        return [it for it in calls if getattr(it.func, "id", getattr(it.func, "attr", "")) == name]

    def requests(self, sections):
        """Yield each key given to `say`, and every other string that looks like a key."""
        for call in self.calls("say"):
            given = {word.arg for word in call.keywords}
            if None in given:  # `**values` can hold what the file spells out, or an event's fields
                given |= {it.arg for it in self.nodes if isinstance(it, ast.keyword)}
                given |= self.strings | EVENT_FIELDS
            for key in self.keys(call.args[0]) - {ANY}:
                yield Request(self._where(call), key, frozenset(given), self._is_guarded(call))
        for node in self.nodes:
            whole = not isinstance(self._parents.get(node), ast.JoinedStr)
            if whole and (_is_string(node) or isinstance(node, ast.JoinedStr)):
                for key in self.keys(node):
                    if _looks_like_a_key(key, sections):
                        yield Request(self._where(node), key, optional=self._is_guarded(node))

    def keys(self, node, depth=0):
        """Return every text that an expression can give."""
        found = set()
        for value in self._values(node, depth):
            if _is_string(value):
                found.add(value.value)
            elif isinstance(value, ast.JoinedStr):
                parts = (
                    it.value if isinstance(it, ast.FormattedValue) else it for it in value.values
                )
                found |= self._joined(parts, depth)
            elif isinstance(value, ast.BinOp) and isinstance(value.op, ast.Add):
                found |= self._joined((value.left, value.right), depth)
            elif isinstance(value, ast.Call) and isinstance(value.func, ast.Attribute):
                lowered = value.func.attr == "lower"
                found |= self.keys(value.func.value, depth + 1) if lowered else {ANY}
            else:
                found.add(ANY)
        return found or {ANY}

    def _joined(self, parts, depth):
        ways = product(*(self.keys(part, depth + 1) for part in parts))
        return {re.sub(r"\*+", ANY, "".join(way)) for way in ways}

    def _values(self, node, depth):
        """List the expressions that one stands for. None is one that cannot be known."""
        if depth > DEEPEST:
            return [None]
        if isinstance(node, ast.IfExp):
            return self._values(node.body, depth) + self._values(node.orelse, depth)
        if isinstance(node, ast.Name):
            return self._bound(node, depth + 1)
        return [node]

    def _bound(self, name, depth):
        """List what a variable can hold, from the nearest loop or scope that sets it."""
        for scope in self._ancestors(name):
            loops = getattr(scope, "generators", [scope] if isinstance(scope, ast.For) else [])
            for loop in loops:
                if _sets(loop.target, name.id):
                    return self._unpacked(loop.target, name, self._items(loop.iter, depth), depth)
            if isinstance(scope, ast.FunctionDef | ast.Lambda | ast.Module):
                found = self._assigned(scope, name, depth) + self._passed(scope, name, depth)
                if found:
                    return found
        return [None]

    def _assigned(self, scope, name, depth):
        found = []
        for node in scope.body if isinstance(scope, ast.Module) else ast.walk(scope):
            if isinstance(node, ast.Assign | ast.AnnAssign | ast.NamedExpr | ast.AugAssign):
                target = node.targets[0] if isinstance(node, ast.Assign) else node.target
                later = node.end_lineno >= name.lineno and not isinstance(scope, ast.Module)
                if later or not _sets(target, name.id):
                    continue
                if isinstance(node, ast.AugAssign):
                    found.append(None)
                else:
                    found += self._unpacked(target, name, self._values(node.value, depth), depth)
        return found

    def _passed(self, function, name, depth):
        """List what the calls in this file pass for an argument."""
        names = [] if isinstance(function, ast.Module) else [it.arg for it in function.args.args]
        if name.id not in names:
            return []
        branches = (node for node in ast.walk(function) if isinstance(node, ast.If))
        if any(isinstance(branch.body[-1], ast.Return) for branch in branches):
            return [None]  # some of what is passed may never reach the key
        place, found = names.index(name.id) - (names[0] == "self"), []
        for call in self.calls(getattr(function, "name", None)):
            passed = dict(enumerate(call.args)) | {it.arg: it.value for it in call.keywords}
            found += self._values(passed.get(place, passed.get(name.id)), depth)
        return found or [None]

    def _unpacked(self, target, name, values, depth):
        """List what a name gets, when each of some values is assigned to a target that holds it."""
        if not isinstance(target, ast.Tuple):
            return values
        place = next(n for n, part in enumerate(target.elts) if _sets(part, name.id))
        parts = []
        for value in values:
            fits = isinstance(value, ast.Tuple) and len(value.elts) == len(target.elts)
            parts += self._values(value.elts[place], depth) if fits else [None]
        return self._unpacked(target.elts[place], name, parts, depth)

    def _items(self, node, depth):
        """List what a loop over an expression can yield."""
        found = []
        for value in self._values(node, depth):
            match value:
                case ast.Tuple(parts) | ast.List(parts) | ast.Set(parts) | ast.Dict(parts):
                    for part in parts:
                        spread = isinstance(part, ast.Starred)
                        found += (
                            self._items(part.value, depth) if spread else self._values(part, depth)
                        )
                case ast.Call(ast.Name("enumerate"), [inner, *_]):
                    found += [ast.Tuple([None, item]) for item in self._items(inner, depth)]
                case ast.Call(ast.Name("zip"), inners):
                    columns = (self._items(inner, depth) for inner in inners)
                    found += [ast.Tuple(list(row)) for row in product(*columns)]
                case ast.Call(ast.Attribute(owner, "items")):
                    for table in self._values(owner, depth):
                        if isinstance(table, ast.Dict):
                            pairs = zip(table.keys, table.values, strict=True)
                            found += [ast.Tuple(list(pair)) for pair in pairs]
                        else:
                            found.append(None)
                case _:
                    found.append(None)
        return found or [None]

    def _ancestors(self, node):
        while node := self._parents.get(node):
            yield node

    def _is_guarded(self, node):
        """Say whether a key is looked up with `phrases().get`, or only after `in phrases()`."""
        for outer in self._ancestors(node):
            asking = outer.test if isinstance(outer, ast.If | ast.IfExp) else outer
            if isinstance(asking, ast.Compare | ast.BoolOp) and "in phrases()" in ast.unparse(
                asking
            ):
                return True
        parent = self._parents[node]
        return isinstance(parent, ast.Call) and ast.unparse(parent.func) == "phrases().get"

    def _where(self, node):
        return f"{self.path}:{node.lineno}"


def _is_string(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def _sets(target, name):
    names = (node for node in ast.walk(target) if isinstance(node, ast.Name))
    return any(node.id == name and isinstance(node.ctx, ast.Store) for node in names)


def _looks_like_a_key(text, sections):
    shaped = re.fullmatch(r"\w+(\.[\w*]+)+", text) and not text.endswith(FILE_SUFFIXES)
    names_a_class = re.search(r"\.[A-Z][a-z]", text)
    return shaped and not names_a_class and text.partition(".")[0] in sections


def blanks_by_key(phrases):
    """Give each key that `say` takes the values that it needs. A plural's forms make one key."""
    needed = {}
    for key, text in phrases.items():
        blanks = {name for _, name, _, _ in Formatter().parse(text) if name}
        stem = key.rpartition(".")[0]
        if key.endswith(PLURALS) and all(stem + form in phrases for form in PLURALS):
            key, blanks = stem, blanks | {"count"}
        needed[key] = needed.get(key, set()) | blanks
    return needed


def matches(pattern, keys):
    """Return each key that fits a pattern, with the texts that its stars stand for."""
    if ANY not in pattern:
        return {pattern: ()} if pattern in keys else {}
    shape = re.escape(pattern).replace(r"\*", r"(\w+|\.)")  # mud's letter is a full stop
    fits = map(re.compile(shape).fullmatch, keys)
    return {fit[0]: fit.groups() for fit in fits if fit}
