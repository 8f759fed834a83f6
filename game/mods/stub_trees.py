"""Turns one module's syntax tree into a stub's: signatures and docstrings, with no bodies."""

import ast
from collections.abc import Iterator

_KEPT_DECORATORS = (
    *("property", "setter", "classmethod", "staticmethod"),
    *("overload", "dataclass_transform", "contextmanager"),
)


def stripped(node: ast.stmt) -> ast.stmt:
    """Strip a function, a class or an assignment in place, and return it."""
    match node:
        case ast.FunctionDef():
            node.body = [*_docstring(node), ast.Expr(ast.Constant(...))]
            node.decorator_list = [it for it in node.decorator_list if _is_kept(it)]
            arguments = node.args
            arguments.defaults = [_brief(it) for it in arguments.defaults]
            arguments.kw_defaults = [it and _brief(it) for it in arguments.kw_defaults]
        case ast.ClassDef():
            # esper is not installed beside a mod, and an unknown base would allow any attribute.
            node.bases = [base for base in node.bases if not ast.unparse(base).startswith("esper.")]
            overloaded = {name_of(it) for it in node.body if _is_overload(it)}
            public = (it for it in node.body if _is_public(name_of(it)))
            members = [it for it in public if _is_overload(it) or name_of(it) not in overloaded]
            attributes = _attributes(node, {name_of(it) for it in members})
            body = [*_docstring(node), *attributes, *map(stripped, members)]
            node.body = body or [ast.Expr(ast.Constant(...))]
        case ast.AnnAssign(value=ast.expr() as value):
            node.value = _brief(value)
    return node


def name_of(node: ast.stmt) -> str:
    """Return the one name that a statement defines, or nothing."""
    match node:
        case ast.FunctionDef(name) | ast.ClassDef(name):
            return name
        case ast.AnnAssign(ast.Name(name)) | ast.Assign([ast.Name(name)]):
            return name
    return ""


def _is_public(name: str) -> bool:
    return bool(name) and name != "__slots__" and (name[0] != "_" or name.endswith("__"))


def _is_kept(decorator: ast.expr) -> bool:
    return ast.unparse(decorator).partition("(")[0].endswith(_KEPT_DECORATORS)


def _is_overload(node: ast.stmt) -> bool:
    return "overload" in map(ast.unparse, getattr(node, "decorator_list", ()))


def _docstring(node: ast.FunctionDef | ast.ClassDef) -> list[ast.stmt]:
    return node.body[:1] if ast.get_docstring(node) else []


def _brief(value: ast.expr) -> ast.expr:
    return value if isinstance(value, ast.Constant) else ast.Constant(...)


def _attributes(kind: ast.ClassDef, declared: set[str]) -> Iterator[ast.stmt]:
    """Declare each public attribute that `__init__` sets."""
    for method in kind.body:
        if isinstance(method, ast.FunctionDef) and method.name == "__init__":
            given = {it.arg: it.annotation for it in (*method.args.args, *method.args.kwonlyargs)}
            for name, annotation in _assigned(method, given):
                if _is_public(name) and name not in declared:
                    declared.add(name)
                    yield ast.AnnAssign(ast.Name(name), annotation, None, 1)


def _assigned(
    method: ast.FunctionDef, given: dict[str, ast.expr | None]
) -> Iterator[tuple[str, ast.expr]]:
    for node in ast.walk(method):
        match node:
            case ast.AnnAssign(ast.Attribute(ast.Name("self"), name), annotation):
                yield name, annotation
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                for target, value in zip(targets, values, strict=False):
                    yield from _inferred(target, value, given)
            case ast.Assign([target], value):
                yield from _inferred(target, value, given)


def _inferred(
    target: ast.expr, value: ast.expr, given: dict[str, ast.expr | None]
) -> Iterator[tuple[str, ast.expr]]:
    """Give an attribute its type where that is plain to see, and otherwise `Any`."""
    kind: ast.expr | None = None
    match value:
        case ast.Name(name):
            kind = given.get(name)
        case ast.Constant(constant) if constant is not None:
            kind = ast.Name(type(constant).__name__)
        case ast.Call(ast.Name(name)) if name[0].isupper():
            kind = ast.Name(name)
    match target:
        case ast.Attribute(ast.Name("self"), name):
            yield name, kind or ast.Name("Any")
