"""No new English sentence is written into an error, a warning or a command's output."""

import ast
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
# Whatever is passed to one of these reaches a player, wherever the call is.
SHOWN = {"BadInputError", "GameError", "ManifestError", "NeedsModError", "ModChangedError"}
SHOWN |= {"NotAModError", "ModStuckError", "OutputError", "WorkerDiedError", "warn", "complain"}
# In these, a message may travel by any route, so every string is looked at.
WHOLLY = (
    *("game/base/", "game/formats/", "game/storage/", "game/mods/", "game/cli/"),
    *("systems/table/reading", "systems/table/sections", "systems/field/handmade"),
)
# These keep English for readers of English only, or are read by programs.
ENGLISH_CALLS = {"impossible", "in_english_or", "compile", "add_argument"}
ENGLISH_FILES = {
    "game/cli/main.py": "--help",
    "game/session/referee.py": "the referee",
    "game/formats/field/actions.py": "the referee, or within `impossible`",
    "game/formats/kept_blunders.py": "within `impossible`",
    "game/mods/code.py": "mistakes in Python",
    "game/mods/guards.py": "mistakes in Python",
    "game/mods/inspection.py": "the inspector",
    "game/mods/table_inspection.py": "the inspector",
    "game/mods/migrating.py": "mistakes in Python",
    "game/mods/stubs.py": "it writes Python",
    "game/mods/editor_files.py": "it writes an editor's settings",
}
ENGLISH_SENTENCES = (
    # Mistakes in a mod's Python.
    *(". The nearest is", "The nearest is", "takes no arguments", "* needs @api.component"),
    *("The game cannot call it", "the language already has", "* has no field", "There is no art"),
    *("Tweens belong", "After the event", "There is no tile", "Give the class"),
    *("* must be written out", "MOD_SETTINGS must be written out"),
    # These are caught, and said in other words.
    *("its first bytes are wrong", '"paint" in * is damaged'),
)


def sentences(node, shown=False):
    """Yield each string of several words that is `shown`, with its line."""
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return
    if isinstance(node, ast.Call):
        name = getattr(node.func, "id", getattr(node.func, "attr", ""))
        if name in ENGLISH_CALLS:
            return
        shown |= name in SHOWN
    if isinstance(node, ast.Constant | ast.JoinedStr):
        parts = getattr(node, "values", [node])
        text = "".join(str(it.value) if isinstance(it, ast.Constant) else "*" for it in parts)
        if shown and re.search(r"[A-Za-z*] [a-z]{2,} [a-z*]", text) and not text.startswith("<"):
            yield node.lineno, text
        return
    for child in ast.iter_child_nodes(node):
        yield from sentences(child, shown)


def sentences_in(name):
    source, wholly = (ROOT / name).read_text("utf-8"), name.startswith(WHOLLY)
    worth_parsing = wholly or any(f"{call}(" in source for call in SHOWN)
    return sentences(ast.parse(source), wholly) if worth_parsing else ()


def test_players_errors_come_from_the_language_folder():
    tops = ("game", "systems", "levels", "resources")
    names = (it.relative_to(ROOT).as_posix() for top in tops for it in (ROOT / top).rglob("*.py"))
    found = [
        f"{name}:{line} {text}"
        for name in names
        if name not in ENGLISH_FILES and not name.startswith(("game/compat", "game/conformance"))
        for line, text in sentences_in(name)
        if not text.startswith((*ENGLISH_SENTENCES, "sporefield check"))
    ]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("code", "noticed"),
    [
        ('raise BadInputError("it is broken")', True),
        ('warn(f"{file} has {count}")', True),
        ('raise GameError(say("key") if odd else "it is broken")', True),
        ('raise BadInputError(say("bad_file.newer"))', False),
        ('raise TypeError("it is a bug")', False),
    ],
)
def test_a_planted_sentence_is_noticed(code, noticed):
    assert bool(list(sentences(ast.parse(code)))) is noticed
