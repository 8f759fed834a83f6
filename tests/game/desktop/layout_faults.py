"""Finds text that is clipped, crushed, cut short or on top of other text."""

import itertools
import re
import string
from functools import cache
from typing import NamedTuple

from game.desktop.render.boxes import PAGE
from levels.shroomiez import shroomiez
from resources import lettering
from resources.language_codes import ENGLISH
from resources.line_breaks import SOFT_HYPHEN, words_of
from resources.words import catalogue, speaking

WIDEST = sorted("WMЖШЩЮΜ語あ", key=lettering.width)[-3:]
CROWD = [WIDEST[-1] * 4 + "".join(end) for end in itertools.product(WIDEST[::-1], repeat=4)][:34]
LETTERS = set(string.ascii_lowercase)


class Vocabulary(NamedTuple):
    """What a language's phrases are made of."""

    words: set[str]
    long_words: set[str]  # those that a line should not break, which leaves out Chinese
    trailing_off: list[str]  # the phrases whose writer ended them with an ellipsis


def words_in(text):
    return re.findall(r"[^\W\d_]+", re.sub(r"\{\w+\}", " ", text.replace(SOFT_HYPHEN, "")).lower())


@cache
def vocabulary(code):
    with speaking(code):
        phrases = catalogue().phrases.values()
    words = set(words_in(" ".join(phrases)))
    named = (*words, *(shroom.creature for shroom in shroomiez()))
    long_words = {it for it in named if len(it) > 5 and len(words_of(it)) == 1}
    return Vocabulary(words, long_words, [it for it in phrases if it.endswith("…")])


def laid_out(driver):
    """Return the screen's lines of text, and the name of each control as often as it is listed."""
    scene, names = driver.scene, []

    def add(name, control):
        if not scene.controls:  # a lost focus composes it twice
            names.clear()
        names.append(name)
        return type(scene).add(scene, name, control)

    scene.add = add
    labels = driver.app.compose().labels
    del scene.add
    return labels, names


def faults(driver, layout=None):
    labels, names = layout or laid_out(driver)
    largest, translated = driver.app.settings.largest_text, catalogue().code != ENGLISH
    smallest = (18 if translated else 22) if largest else 16
    if len(set(names)) < len(names):
        yield f"two controls have one name: {names}"
    controls = [
        c.box for name, c in driver.scene.controls.items() if name not in ("board", "reveal")
    ]
    for label in labels:
        box, named = label.box, CROWD[0][:4] in label.text
        if label.spills or box.kept_in(PAGE) != box:
            yield f"clipped: {label.text}"
        tightest = (0.9 if translated else 0.999) if largest else 0.7 if named else 0.9
        if label.size < smallest or label.squeeze < tightest:
            yield f"crushed to {label.size} x {label.squeeze:.2f}: {label.text}"
        afloat = label.text == driver.app.notices.text  # on a panel of its own, over everything
        if not afloat and _crosses_an_edge(box, controls):
            yield f"across a button's edge: {label.text}"
    downwards = sorted(labels, key=lambda label: label.box.y)
    for number, one in enumerate(downwards, 1):
        bottom = one.box.bottom
        for other in downwards[number:]:
            if other.box.y >= bottom:
                break
            if max(one.box.gaps(other.box)) < -0.5:
                yield f"overlap: {one.text} / {other.text}"


def _crosses_an_edge(box, controls):
    top, bottom = box.y, box.bottom
    level = (it for it in controls if it.y < bottom and top < it.y + it.h)
    return any(max(box.gaps(it)) < -1 and box.kept_in(it) != box for it in level)


def cut_short(labels):
    """List the lines that end in an ellipsis, unless their writer wanted that."""
    wanted = vocabulary(catalogue().code).trailing_off + vocabulary(ENGLISH).trailing_off
    lines = (it.text for it in labels if it.text.endswith("…") and re.search(r"\S…$", it.text))
    return [line for line in lines if not any(_ends_like(line, it) for it in wanted)]


def _ends_like(line, phrase):
    ending = phrase.rpartition("}")[2]
    if len(ending) > 1:
        return line[-6:].endswith(ending[-6:]) or phrase.endswith(line[-6:])
    start = phrase.partition("{")[0]
    return bool(start) and line.startswith(start)


def broken_words(labels):
    words, long_words, _ = vocabulary(catalogue().code)
    for above, below in itertools.pairwise(label.text for label in labels):
        end, start = above.rpartition(" ")[2].lower(), below.partition(" ")[0]
        if (
            end + start in long_words
            and end not in words
            and (start in LETTERS or start not in words)
        ):
            yield f"broken: {above} / {below}"


def lost_words(labels):
    """List the words that are cut short, or broken over two lines."""
    return [*(f"cut short: {line}" for line in cut_short(labels)), *broken_words(labels)]
