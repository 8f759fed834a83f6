"""Changes a game's TOML, keeping its comments and layout. Each function returns the new text."""

import re
import tomllib
from collections.abc import Mapping, MutableMapping
from dataclasses import asdict
from typing import Any

import tomlkit
from tomlkit import TOMLDocument
from tomlkit.items import InlineTable

from components.table.games import Board, Pieces, Rule
from game.formats.table.games import game_of
from systems.table.file_shape import PiecesToml
from systems.table.sections import fields_of, spells

# A table's heading, with the comments that stand directly above it.
_HEADING = re.compile(
    r"^(?:[ \t]*#.*\n)*[ \t]*(\[\[?[ \t]*[\"']?[A-Za-z_ ]+[\"']?[ \t]*\]\]?)[ \t]*(?:#.*)?$", re.M
)


def _written(table: Mapping[str, Any], key: str) -> str:
    """Return a key as this file spells it."""
    return next((known for known in table if spells(known, key)), key)


def _set(table: MutableMapping[str, Any], values: Mapping[str, object]) -> None:
    """Set a table's values. None takes a key out, and an unchanged value keeps its layout."""
    for key, value in values.items():
        key = _written(table, key)
        if value is None:
            table.pop(key, None)
        elif table.get(key) != value:
            table[key] = value


def _one_or_list(texts: list[str]) -> str | list[str] | None:
    return texts[0] if len(texts) == 1 else texts or None


def with_values(text: str, section: str = "", **values: object) -> str:
    """Set values in one section, or at the top. None takes a key out."""
    document = tomlkit.parse(text)
    if section and _written(document, section) not in document:
        return _with_sections(
            document, {section: {k: v for k, v in values.items() if v is not None}}
        )
    _set(document[_written(document, section)] if section else document, values)
    return tomlkit.dumps(document)


def with_pieces(text: str, box: Pieces) -> str:
    """Change what is in the game's box. Only the values that differ are written."""
    document, before = tomlkit.parse(text), _sections(game_of(text).pieces)
    new_sections: dict[str, Any] = {}
    for section, values in _sections(box).items():
        old = before[section]
        changed = {key: values.get(key) for key in old | values if old.get(key) != values.get(key)}
        if (written := _written(document, section)) in document:
            _set(document[written], changed)
        elif changed:
            _set(new_sections.setdefault(section, tomlkit.table()), changed)
    return _with_sections(document, new_sections)


def _sections(box: Pieces) -> dict[str, dict[str, object]]:
    """Lay out a box's contents as the sections of its file."""

    def described(thing: Any) -> object:
        usual = asdict(type(thing)(thing.name))
        return _inline({key: it for key, it in asdict(thing).items() if it != usual[key]})

    return {
        "pieces": {key: _listed(getattr(box, key)) for key in fields_of(PiecesToml)},
        "board": _board_values(box.board),
        "counters": {counter.name: described(counter) for counter in box.counters},
        "own_cards": {card.name: described(card) for card in box.own_cards},
        "card_values": dict(box.card_values),
        "shroom_stats": {name: list(numbers) for name, numbers in box.shroom_stats},
    }


def _board_values(board: Board) -> dict[str, object]:
    return {
        "finish": str(board.finish),
        "jumps": _inline({str(start): end for start, end in board.jumps}) or None,
        "star_spaces": list(board.star_spaces) or None,
    }


def _listed(value: object) -> object:
    return list(value) if isinstance(value, tuple) else value


def _inline(values: Mapping[str, object]) -> InlineTable:
    table = tomlkit.inline_table()
    table.update(values)
    return table


def _with_sections(document: TOMLDocument, sections: Mapping[str, object]) -> str:
    """Write out a changed document, with new sections above its rules."""
    if not sections:
        return tomlkit.dumps(document)
    head, rules, tail = _split(tomlkit.dumps(document))
    return _joined(f"{head.rstrip()}\n\n{tomlkit.dumps(sections)}", rules, tail)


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
    return _joined(head, rules, tail)


def without_rule(text: str, number: int) -> str:
    head, rules, tail = _split(text)
    del rules[number]
    return _joined(head, rules, tail)


def with_rule_moved(text: str, number: int, place: int) -> str:
    head, rules, tail = _split(text)
    rules.insert(place, rules.pop(number))
    return _joined(head, rules, tail)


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
