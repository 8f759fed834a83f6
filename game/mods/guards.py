"""Runs one of a mod's files in a way that the watchdog can stop, whatever the mod catches."""

import ast
import time
from types import ModuleType
from typing import Any, NoReturn

from game.base.mod_errors import OUTLINE, Outline
from game.base.mod_watchdog import WATCHDOG, interruptible_sleep

_GUARD = "not __overdue__ or __halt__()"

# A mod that imports `time` gets this copy.
STOPPABLE_TIME = ModuleType("time")
vars(STOPPABLE_TIME).update(vars(time), sleep=interruptible_sleep)


def run_guarded(text: str, file: str, scope: dict[str, Any]) -> None:
    """Run a file's text in a module's `scope`, whose built-in names must be its own copy."""
    tree = ast.parse(text, file)
    scope[OUTLINE] = _outline(tree)
    _add_guards(tree)
    scope["__builtins__"].update(
        __overdue__=WATCHDOG.overdue, __halt__=WATCHDOG.halt, input=_refuse_input
    )
    WATCHDOG.watch()
    exec(compile(tree, file, "exec", dont_inherit=True), scope)


def _refuse_input(prompt: object = "") -> NoReturn:
    """Fail as the real one does when there is no terminal, which a mod may allow for."""
    raise EOFError("a mod cannot call input(), since the game would wait for ever")


def _outline(tree: ast.Module) -> Outline:
    loops = [node for node in ast.walk(tree) if isinstance(node, ast.While)]
    return Outline([(it.lineno, it.end_lineno or it.lineno) for it in loops], _definitions(tree))


def _definitions(parent: ast.Module | ast.ClassDef, prefix: str = "") -> dict[str, int]:
    lines = {}
    for node in parent.body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            lines[prefix + node.name] = node.lineno
        if isinstance(node, ast.ClassDef):
            lines |= _definitions(node, f"{prefix}{node.name}.")
    return lines


def _add_guards(tree: ast.Module) -> None:
    """Begin each pass of a loop, and each `except`, by asking whether the mod must stop."""
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.While | ast.For | ast.ExceptHandler):
            place = node.test if isinstance(node, ast.While) else node.body[0]
            node.body.insert(0, ast.copy_location(ast.Expr(_guard_at(place)), place))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, _guard_at(node.target))


def _guard_at(place: ast.AST) -> ast.expr:
    guard = ast.parse(_GUARD, mode="eval").body
    for node in ast.walk(guard):
        ast.copy_location(node, place)
    return guard
