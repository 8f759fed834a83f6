"""Reads what a mod says about itself, in `mod.toml` or in constants at the top of its one file."""

import ast
import re
import tomllib
import unicodedata
from collections.abc import Callable
from typing import Any

from components.mods import Need
from resources.curly_quotes import curly_quotes_in, toml_error_line
from resources.foreign_errors import toml_cause
from resources.grammar import with_commas
from resources.words import say

API = 1
LONGEST_NAME = 30
KEYS = ("name", "title", "version", "about", "needs", "api", "settings")

_VERSION = r"\d{1,9}(\.\d{1,9}){0,3}"


class ManifestError(ValueError):
    """A file of a mod's cannot be used. It carries the line at fault, or 0 if that is unknown."""

    def __init__(self, cause: str, line: int = 0) -> None:
        super().__init__(cause)
        self.line = line


def mod_name(text: str) -> str:
    """Turn any text into a mod's name, so that `My Mod` is `my_mod`."""
    return re.sub(r"\W+", "_", unicodedata.normalize("NFKC", text).lower()).strip("_")


def version_order(version: str) -> tuple[int, ...]:
    """Turn a version into four numbers that can be compared, ignoring any `-suffix`."""
    return (*map(int, re.findall(r"\d+", version.partition("-")[0])), 0, 0, 0)[:4]


def read_toml(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        line = toml_error_line(error, text)
        pasted = curly_quotes_in(text, line) or _pasted_marks_in(text.split("\n")[line - 1])
        if pasted:
            cause = say("mod_error.has_marks", marks=pasted)
            raise ManifestError(say("bad_file.not_toml", cause=cause), line) from None
        raise ManifestError(say("bad_file.not_toml", cause=toml_cause(error)), line) from error
    except (RecursionError, ValueError):
        raise ManifestError(say("bad_file.too_deep")) from None


def _pasted_marks_in(line: str) -> str | None:
    """Name what copying from a web page or a chat has left on a line that is not TOML."""
    if line.lstrip().startswith("```"):
        return say("mod_error.fence")
    if "\xa0" in re.sub(r'"[^"]*"', "", line):
        return say("mod_error.no_break_space")
    return None


def line_of(text: str, key: str) -> int:
    """Find the number of the line that starts with a key, or 0 if none does."""
    found = re.search(rf"(?im)^[ \t\[\"]*{re.escape(key)}\b", text)
    return text.count("\n", 0, found.start()) + 1 if found else 0


def from_toml(text: str, name: str) -> dict[str, Any]:
    details = {key.strip().lower(): value for key, value in read_toml(text).items()}
    for key in details:
        if key not in KEYS:
            cause = say("mod_error.unknown_key", key=key[:40], known=with_commas(KEYS))
            raise ManifestError(cause, line_of(text, key))
    return _checked({"name": name} | details, text)


def from_python(tree: ast.Module, text: str, name: str) -> dict[str, Any]:
    """Read the details of a one-file mod. Its docstring says what it is about."""
    details: dict[str, Any] = {"name": name, "about": ast.get_docstring(tree) or ""}
    for node in tree.body:
        match node:
            case ast.Assign([ast.Name(key)], value) if key in ("TITLE", "VERSION", "NEEDS", "API"):
                try:
                    details[key.lower()] = ast.literal_eval(value)
                except (ValueError, TypeError):
                    raise ManifestError(f"{key} must be written out plainly", node.lineno) from None
    return _checked(details, text)


def _checked(details: dict[str, Any], text: str) -> dict[str, Any]:
    readers: dict[str, Callable[[Any], Any]] = {
        "api": _api,
        "name": _name,
        "title": plain_words,
        "version": _version,
        "about": plain_words,
        "needs": _needs,
    }
    usual = {"api": API, "title": "", "version": "1.0", "about": "", "needs": []}
    checked = {}
    for key, read in readers.items():
        try:
            checked[key] = read((usual | details)[key])
        except ManifestError as error:
            raise ManifestError(
                say("mod_error.about", subject=f'"{key}"', fault=error), line_of(text, key)
            ) from None
    del checked["api"]
    return checked | {"title": checked["title"] or checked["name"].replace("_", " ").capitalize()}


def plain_words(value: object) -> str:
    if not isinstance(value, str):
        raise ManifestError(say("mod_error.not_text"))
    return "".join(filter(str.isprintable, " ".join(value.split())))[:600]


def _name(value: object) -> str:
    name = mod_name(plain_words(value))
    if not 0 < len(name) <= LONGEST_NAME or name == "core":
        raise ManifestError(say("mod_error.bad_name", count=LONGEST_NAME))
    return name


def _version(value: object) -> str:
    version = str(value).strip().lower().removeprefix("v")
    if not re.fullmatch(_VERSION + r"(-[\w.]{1,12})?", version):
        raise ManifestError(say("mod_error.bad_version"))
    return version


def _api(value: object) -> None:
    if not re.fullmatch(r"[1-9]\d{0,5}", str(value).strip()):
        raise ManifestError(say("mod_error.bad_api", api=API))
    if int(str(value)) > API:
        raise ManifestError(say("mod_error.newer_api", value=value, api=API))


def _needs(value: object) -> tuple[Need, ...]:
    needs = []
    for need in value if isinstance(value, list | tuple) else [value]:
        found = re.fullmatch(rf"([\w -]+?)\s*(?:>=\s*({_VERSION}))?", plain_words(need))
        if found is None:
            raise ManifestError(say("mod_error.bad_needs"))
        needs.append(Need(_name(found[1]), found[2] or "0"))
    return tuple(sorted(set(needs)))
