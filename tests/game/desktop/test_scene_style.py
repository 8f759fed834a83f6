"""Scenes leave pixels to containers and the theme, and widgets never reach up."""

import ast
from pathlib import Path

import pytest

DESKTOP = Path(__file__).parents[3] / "game" / "desktop"
SCENES = [path for path in DESKTOP.rglob("*_scene.py") if path.parent.name != "ui"]
LARGEST_COUNT = 12  # a larger number in a layout is a length


def pixel_numbers(source):
    """Find boxes, drawing calls, and large numbers in methods that build widgets."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and ast.unparse(node.func).startswith(("Box", "canvas.")):
            yield ast.unparse(node)
        if isinstance(node, ast.FunctionDef) and "Widget" in ast.unparse(node.returns):
            numbers = (it.value for it in ast.walk(node) if isinstance(it, ast.Constant))
            yield from (it for it in numbers if type(it) in (int, float) and it > LARGEST_COUNT)


def test_the_check_finds_pixel_numbers():
    source = "def layout() -> Widget:\n  canvas.text(Box(1, 2, 3, 4))\n  return Margin(a, 30)"
    assert len(list(pixel_numbers(source))) == 3


@pytest.mark.parametrize("path", SCENES, ids=lambda path: path.relative_to(DESKTOP).as_posix())
def test_a_scene_counts_no_pixels(path):
    assert list(pixel_numbers(path.read_text("utf-8"))) == []


def test_no_widget_is_given_a_scene_or_the_app():
    reaching = []
    for path in DESKTOP.rglob("*.py"):
        tree = ast.parse(path.read_text("utf-8"))
        imported = {it.name for it in ast.walk(tree) if isinstance(it, ast.alias)}
        if path not in SCENES and "Widget" in imported and {"App", "Scene"} & imported:
            reaching.append(path.name)
    assert reaching == ["widget_scene.py"]
