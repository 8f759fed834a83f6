"""A new mod comes with stubs that say all that the real API does."""

import ast
import inspect
import subprocess
import sys

import pytest

from game import api
from game.mods import api_sources
from game.mods.files import read_mod
from game.mods.starter import new_mod
from game.mods.stub_trees import name_of
from game.mods.stubs import stub_files, stubbed_modules
from tests.modding import write


def test_every_name_and_method_of_the_api_is_in_the_stubs():
    trees = [ast.parse(text) for text in stub_files().values()]
    defined = {name_of(node): node for tree in trees for node in tree.body}
    for name in api.__all__:
        thing = getattr(api, name)
        if inspect.isclass(thing) and thing.__name__ == name:
            methods = {it for it, value in vars(thing).items() if inspect.isfunction(value)}
            stubbed = set(map(name_of, defined[name].body))
            assert {it for it in methods if it[0] != "_"} <= stubbed
        elif inspect.isfunction(thing):
            arguments = ast.walk(defined[thing.__name__].args)
            stubbed = {node.arg for node in arguments if isinstance(node, ast.arg)}
            assert stubbed == set(inspect.signature(thing).parameters)


def test_a_release_makes_the_same_stubs_from_the_text_that_it_keeps(tmp_path, monkeypatch):
    expected, folder = stub_files(), tmp_path / api_sources.FROZEN_FOLDER
    folder.mkdir()
    for module in stubbed_modules():
        (folder / f"{module}.txt").write_bytes(api_sources.source_file(module).read_bytes())
    monkeypatch.setattr(api_sources, "_ROOT", tmp_path)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert stub_files() == expected


def test_the_editors_files_are_no_part_of_the_mod(tmp_path):
    new_mod(tmp_path / "thorns")
    mod = read_mod(tmp_path / "thorns")
    assert (tmp_path / "thorns/.stubs/game/api.pyi").is_file()
    assert ([file for file, _ in mod.code], mod.unused) == (["components.py", "systems.py"], ())


@pytest.mark.slow
def test_mypy_passes_the_starter_and_finds_a_misspelt_name_with_only_the_stubs(tmp_path):
    new_mod(folder := tmp_path / "my-thorns")
    for stub in (folder / ".stubs").rglob("*.pyi"):  # the stubs themselves must be sound too
        stub.write_text(stub.read_text("utf-8").replace("# mypy: ignore-errors", ""), "utf-8")
    names = "".join(f"api.{name}\n" for name in api.__all__)
    slip = "def plugin(rules: api.Rules) -> None:\n    rules.schedule.ad()\n"
    write(folder / "more.py", f"from game import api\n{slip}{names}")
    command = [sys.executable, "-m", "mypy", "--no-error-summary"]
    said = subprocess.run(command, cwd=folder, capture_output=True, text=True).stdout
    (error,) = said.splitlines()
    assert error.startswith("more.py:3:") and 'has no attribute "ad"' in error
