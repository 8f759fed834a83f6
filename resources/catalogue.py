"""Holds every phrase as one language says it, with English wherever it has none of its own."""

from functools import cached_property
from typing import NamedTuple

from resources.language_codes import ENGLISH, PSEUDO, wider_codes
from resources.mod_assets import Assets
from resources.phrase_files import OPENING_FILE, built_in_phrases, shipped_file, shipped_phrases
from resources.plurals import forms_needed, plural_form
from resources.pseudo_language import pseudo_phrases


class PhraseLayer(NamedTuple):
    """Some phrases, and the language whose plural forms they have."""

    code: str
    phrases: dict[str, str]


class Catalogue:
    """Looks a key up in mods' translations, their rewordings, our translation, and then English."""

    def __init__(self, code: str, assets: Assets) -> None:
        self.code, self._assets = code, assets
        # The title screen opens without reading the other files.
        is_ours = not (assets.phrases or assets.translations)
        self._opening = shipped_file(code, OPENING_FILE) if is_ours else {}

    def template(self, key: str, count: object = None) -> str:
        """Return a phrase with its blanks unfilled, in the form that suits `count`."""
        if key in self._opening:
            return self._opening[key]
        for code, phrases in self.layers:
            if key in phrases:
                return phrases[key]
            if (counted := f"{key}.{plural_form(code, count)}") in phrases:
                return phrases[counted]
        raise KeyError(key)

    @cached_property
    def phrases(self) -> dict[str, str]:
        """These are all the phrases by their keys, with each plural form as a key of its own."""
        return {key: it for layer in reversed(self.layers) for key, it in layer.phrases.items()}

    @cached_property
    def layers(self) -> list[PhraseLayer]:
        """These are the places to look in, in order."""
        codes, english = wider_codes(self.code), built_in_phrases()
        from_mods = [self._assets.translations.get(code, {}) for code in codes]
        shipped = [shipped_phrases(code) for code in codes if code != ENGLISH]
        if self.code == PSEUDO:
            shipped = [pseudo_phrases(english)]
        layers = [
            *map(self._translation, from_mods),
            PhraseLayer(ENGLISH, self._assets.phrases),
            *map(self._translation, shipped),
            PhraseLayer(ENGLISH, english),
        ]
        return [layer for layer in layers if layer.phrases]

    def _translation(self, phrases: dict[str, str]) -> PhraseLayer:
        """A form that is missing is said as `other`, which reads better than English would."""
        english = built_in_phrases()
        stems = (key.removesuffix("other") for key in phrases if key.endswith(".other"))
        stand_ins = {
            stem + form: phrases[f"{stem}other"]
            for stem in stems
            if f"{stem}one" in english or stem[:-1] in english
            for form in (*forms_needed(self.code), "many")
        }
        return PhraseLayer(self.code, stand_ins | phrases)
