"""Changes a game's TOML, keeping its comments and layout. Each function returns the new text.

A text that has changed says that it is of today's version, since it may now use today's words.
"""

import re
import tomllib
from collections.abc import Mapping, MutableMapping
from contextlib import suppress
from dataclasses import asdict
from typing import Any

import tomlkit
from tomlkit import TOMLDocument
from tomlkit.items import InlineTable, Table

from components.table.games import Board, NamedCounter, OwnCard, Pieces, Rule
from game.formats.table.games import game_of
from systems.table.file_shape import FORMAT, PiecesToml
from systems.table.phrases import plain
from systems.table.reading_pieces import usual_value
from systems.table.sections import fields_of, spells

_KEY = r"""(?:[A-Za-z0-9_-]+|"[^"\n]*"|'[^'\n]*')"""
_PATH = rf"{_KEY}(?:[ \t]*\.[ \t]*{_KEY})*"
# A table's heading, with the comments that stand directly above it.
_HEADING = re.compile(
    rf"^(?:[ \t]*#.*\n)*[ \t]*(\[\[?[ \t]*{_PATH}[ \t]*\]\]?)[ \t]*(?:#.*)?$", re.M
)
_OPENING_COMMENTS = re.compile(r"(?:[ \t]*#.*\n)*+(?!\[)")  # unless they are a heading's


def _written(table: Mapping[str, Any], key: str) -> str:
    """Return a key as this file spells it."""
    alike = (known for known in table if spells(known, key) or plain(known) == plain(key))
    return key if key in table else next(alike, key)


def _set(table: MutableMapping[str, Any], values: Mapping[str, object]) -> None:
    """Set a table's values. None takes a key out, and an unchanged value keeps its layout."""
    for key, value in values.items():
        key = _written(table, key)
        if value is None:
            table.pop(key, None)
        elif table.get(key) != value:
            table[key] = value


def _stamped(text: str, before: str) -> str:
    """Give a text today's version, unless it is as it was before."""
    if text == before:
        return text
    stored = tomllib.loads(text)
    key = _written(stored, "version")
    if key not in stored:
        comments = _OPENING_COMMENTS.match(text)
        start = comments.end() if comments else 0
        return f"{text[:start]}version = {FORMAT}\n{text[start:]}"
    if stored[key] == FORMAT:
        return text
    document = tomlkit.parse(text)
    document[key] = FORMAT
    return tomlkit.dumps(document)


def _one_or_list(texts: list[str]) -> str | list[str] | None:
    return texts[0] if len(texts) == 1 else texts or None


def with_values(text: str, section: str = "", **values: object) -> str:
    """Set values in one section, or at the top. None takes a key out."""
    document, new_sections = tomlkit.parse(text), {}
    if not section or _written(document, section) in document:
        _set(document[_written(document, section)] if section else document, values)
    elif given := {key: value for key, value in values.items() if value is not None}:
        new_sections[section] = given
    return _stamped(_with_sections(document, new_sections), text)


def with_pieces(text: str, box: Pieces) -> str:
    """Change what is in the game's box. Only the values that differ are written."""
    document, before = tomlkit.parse(text), _sections(game_of(text).pieces)
    new_sections: dict[str, Any] = {}
    for section, values in _sections(box).items():
        if (written := _written(document, section)) in document:
            _update(document[written], before[section], values)
        elif values != before[section]:
            _update(new_sections.setdefault(section, tomlkit.table()), before[section], values)
    return _stamped(_with_sections(document, new_sections), text)


def _update(
    table: MutableMapping[str, Any], old: Mapping[str, Any], new: Mapping[str, Any]
) -> None:
    """Write what differs between `old` and `new`, so that an inner table keeps its layout too."""
    for key in {**old, **new}:
        was, value, written = old.get(key), new.get(key), table.get(_written(table, key))
        if was == value:
            continue
        # A table of dotted keys would vanish with its last key.
        updatable = isinstance(written, Table) and (value or not written.is_super_table())
        if isinstance(value, dict) and written is not None and updatable:
            _update(written, was or {}, value)
        elif isinstance(value, dict):
            _set(table, {key: _laid_out_like(table, value)})
        else:
            _set(table, {key: value})


def _laid_out_like(table: Mapping[str, Any], values: Mapping[str, object]) -> Table | InlineTable:
    """An inner table takes one line, unless those beside it have headings of their own."""
    headed = isinstance(table, Table) and table.is_super_table()
    inner = tomlkit.table() if headed else tomlkit.inline_table()
    inner.update(values)
    return inner


def _sections(box: Pieces) -> dict[str, dict[str, object]]:
    """Lay out a box's contents as the sections of its file."""

    def described(thing: NamedCounter | OwnCard, usual: NamedCounter | OwnCard) -> object:
        return {key: it for key, it in asdict(thing).items() if it != getattr(usual, key)}

    return {
        "pieces": {key: _listed(getattr(box, key)) for key in fields_of(PiecesToml)},
        "board": _board_values(box.board),
        "counters": {it.name: described(it, NamedCounter(it.name)) for it in box.counters},
        "own_cards": {
            it.name: described(it, OwnCard(it.name, value=usual_value(it.name)))
            for it in box.own_cards
        },
        "card_values": dict(box.card_values),
        "shroom_stats": {name: list(numbers) for name, numbers in box.shroom_stats},
    }


def _board_values(board: Board) -> dict[str, object]:
    return {
        "finish": str(board.finish),
        "jumps": {str(start): end for start, end in board.jumps} or None,
        "star_spaces": list(board.star_spaces) or None,
    }


def _listed(value: object) -> object:
    return list(value) if isinstance(value, tuple) else value


def _with_sections(document: TOMLDocument, sections: Mapping[str, object]) -> str:
    """Write out a changed document, with new sections above its rules."""
    if not sections:
        return tomlkit.dumps(document)
    head, rules, tail = _split(tomlkit.dumps(document))
    return _joined(f"{head.rstrip()}\n\n{tomlkit.dumps(sections)}", rules, tail)


def with_key_renamed(text: str, section: str, old: str, new: str) -> str:
    """Rename one entry of a section where it stands, which tomlkit has no way to do."""
    wanted = tomllib.loads(text)
    entries = wanted[section := _written(wanted, section)]
    entries[new] = entries.pop(old := _written(entries, old))
    key = re.compile(rf"""(?<![\w"'-])(["']?){re.escape(old)}\1(?=[ \t]*[=.\]])""")
    spelled = tomlkit.key(new).as_string()
    one_place = (text[: it.start()] + spelled + text[it.end() :] for it in key.finditer(text))
    for guess in (*one_place, key.sub(lambda _: spelled, text)):
        with suppress(tomllib.TOMLDecodeError):
            if tomllib.loads(guess) == wanted:
                return _stamped(guess, text)
    document = tomlkit.parse(text)  # it is spelled in some other way, so it moves to the end
    del document[section][old]
    document[section][new] = _laid_out_like(document[section], entries[new])
    return _stamped(tomlkit.dumps(document), text)


def with_rule(text: str, number: int, rule: Rule) -> str:
    """Replace a rule. A number one past the last adds one."""
    head, rules, tail = _split(text)
    heading = f"[[{tomlkit.key(_written(tomlkit.parse(text), 'rules')).as_string()}]]\n"
    block = tomlkit.parse([*rules, heading][number])
    values = {
        "name": rule.name or None,
        "when": rule.when,
        "if": _one_or_list([phrase.text for phrase in rule.ifs]),
        "unless": _one_or_list([phrase.text for phrase in rule.unless]),
        "may": rule.may or None,
        "cost": rule.cost or None,
        "do": _one_or_list([phrase.text for phrase in rule.do]),
        "otherwise": _one_or_list([phrase.text for phrase in rule.otherwise]),
        "once": rule.once and str(rule.once),
        "stop": rule.stop or None,
        "must": rule.must or None,
    }
    _set(next(iter(block.values()))[0], values)
    rules[number : number + 1] = [tomlkit.dumps(block)]
    return _stamped(_joined(head, rules, tail), text)


def without_rule(text: str, number: int) -> str:
    head, rules, tail = _split(text)
    del rules[number]
    return _stamped(_joined(head, rules, tail), text)


def with_rule_moved(text: str, number: int, place: int) -> str:
    head, rules, tail = _split(text)
    rules.insert(place, rules.pop(number))
    return _stamped(_joined(head, rules, tail), text)


def _split(text: str) -> tuple[str, list[str], str]:
    """Cut the text into what comes before the rules, each rule, and what comes after.

    Each rule keeps its own comments, which tomlkit would leave with the rule above.
    """
    headings = list(_HEADING.finditer(text))
    ends = [*(heading.start() for heading in headings), len(text)]
    head, rules, tail = text[: ends[0]], list[str](), ""
    for heading, end in zip(headings, ends[1:], strict=True):
        block = text[heading.start() : end]
        if heading[1].startswith("[["):
            rules.append(block)
        elif rules:
            tail += block
        else:
            head += block
    stored = tomllib.loads(text)
    key = _written(stored, "rules")
    if len(rules) == len(stored[key]):
        return head, rules, tail
    document = tomlkit.parse(text)  # its rules are written in some other way
    tables = document.pop(key).unwrap()
    return tomlkit.dumps(document), [tomlkit.dumps({key: [table]}) for table in tables], ""


def _joined(head: str, rules: list[str], tail: str) -> str:
    return "\n\n".join(filter(None, (block.strip() for block in (head, *rules, tail)))) + "\n"
