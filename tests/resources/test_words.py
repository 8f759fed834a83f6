import ast
import re
from pathlib import Path

from resources import lettering
from resources.words import phrases, say

ROOT = Path(__file__).parents[2]


def calls(name):
    for path in (*ROOT.glob("game/**/*.py"), *ROOT.glob("systems/**/*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and ast.unparse(node.func) == name:
                yield node


def test_every_phrase_asked_for_exists_and_is_given_its_values():
    asked = [call for call in calls("say") if isinstance(call.args[0], ast.Constant)]
    assert len(asked) > 100
    for call in asked:
        for count in (1, 2):
            assert say(call.args[0].value, **{word.arg: count for word in call.keywords})


def test_no_words_are_written_into_the_screens():
    for call in (*calls("canvas.text"), *calls("canvas.paragraph")):
        words = call.args[0]
        parts = words.values if isinstance(words, ast.JoinedStr) else [words]
        fixed = [part.value for part in parts if isinstance(part, ast.Constant)]
        assert not any(re.search(r"\w", text) for text in fixed), ast.unparse(call)


def test_the_fonts_draw_every_phrase_and_each_promised_alphabet():
    text = "".join(phrases().values()).replace("\n", "") + "ŁukaszΝίκηЮлия小明さくらサクラ"
    assert lettering.undrawable(text) is None
    assert lettering.undrawable("Samสม") == "ส"
