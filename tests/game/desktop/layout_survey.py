"""Lays a screen out in each language and size of text, and gathers what does not fit."""

import re
from dataclasses import replace
from functools import lru_cache

from game.formats.settings import TextSize
from resources.language_codes import ENGLISH, PSEUDO
from resources.words import catalogue, speaking
from tests.game.desktop.layout_faults import (
    broken_words,
    cut_short,
    faults,
    laid_out,
    vocabulary,
    words_in,
)
from tests.game.desktop.plain_english import plain_english


class Survey:
    """Gathers the faults of one test. `names` are the players', which alone may be cut short."""

    def __init__(self, languages, names=(), *, seek_english=False):
        """With `seek_english`, a screen in the pseudo-language may show only phrases and names."""
        self.languages, self._names, self._seek_english = languages, names, seek_english
        self._found = {}  # the places where each fault was seen
        self._cut_in_english = {}  # how many lines were, by size of text and device

    def look(self, driver, sizes=TextSize, devices=(), languages=()):
        """Check the screen as it stands. English comes first, since the others are held to it."""
        app = driver.app
        settings, usual_device = app.settings, app.device
        for code in languages or self.languages:
            with speaking(code):
                for size in sizes:
                    app.settings, seen = replace(settings, **size.switches), []
                    for app.device in devices or [usual_device]:
                        if (layout := laid_out(driver)) not in seen or code == ENGLISH:
                            self._check(driver, layout, code, size, fresh=layout not in seen)
                            seen.append(layout)
        app.settings, app.device = settings, usual_device

    def report(self):
        """Give each fault a line, with the key of the phrase that its text is most like."""
        lines = []
        for (code, fault), places in self._found.items():
            with speaking(code):
                keys = " / ".join(map(likeliest_key, fault.partition(": ")[2].split(" / ")))
            lines.append(f"{code}, {' and '.join(places)} text: {fault}  [{keys}]")
        return "\n".join(lines)

    def _check(self, driver, layout, code, size, *, fresh):
        labels, place = layout[0], (size, driver.app.device)
        cut = [line for line in cut_short(labels) if not self._is_only_names(line)]
        if code == ENGLISH:
            self._cut_in_english[place] = len(cut)
        if len(cut) <= self._cut_in_english[place]:
            cut = [it for it in cut if size is TextSize.LARGEST and not self._has_a_name(it)]
        found = [f"cut short: {line}" for line in cut]
        if fresh:
            found += faults(driver, layout)
            found += (it for it in broken_words(labels) if not self._has_a_name(it))
            if code == PSEUDO and self._seek_english and not driver.app.inspecting:
                found += plain_english(labels)
        for fault in found:
            self._found.setdefault((code, fault), {})[size] = None

    def _is_only_names(self, line):
        parts = re.findall(r"\w+", line)
        return len(parts) > 1 and all(any(part in name for name in self._names) for part in parts)

    def _has_a_name(self, text):
        return any(name[:3] in text for name in self._names)


def held_words(driver):
    """Find what a screen that was opened in the pseudo-language still says in it, in English."""
    pseudo, english = vocabulary(PSEUDO).words, vocabulary(ENGLISH).words
    with speaking(ENGLISH):
        shown = words_in(" ".join(label.text for label in driver.app.compose().labels))
    return [word for word in shown if len(word) > 1 and word in pseudo and word not in english]


def likeliest_key(text):
    pairs = _letter_pairs(text)
    phrases = _phrases_as_pairs(catalogue())
    return max(phrases, key=lambda key: len(pairs & phrases[key]) - len(phrases[key]) / 20)


def _letter_pairs(text):
    spaced = f" {' '.join(words_in(text))} "
    return {spaced[start : start + 2] for start in range(len(spaced) - 1)}


@lru_cache(maxsize=8)
def _phrases_as_pairs(language):
    return {key: _letter_pairs(phrase) for key, phrase in language.phrases.items()}
