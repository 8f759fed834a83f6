"""Gathers how mods look and sound, from the files in their folders and from their `dress(look)`."""

import contextlib
from functools import lru_cache
from pathlib import Path

from components.events import MoveEvent, TileEvent, event_kind
from components.mods import Mod, Mods
from game.base.files import read_at_most
from game.mods.code import code_of
from game.mods.drawings import drawing, plain_tile, svg_of_png
from game.mods.files import files_in, is_one_file, reading, text_of
from game.mods.manifest import ManifestError, line_of, read_toml
from game.mods.passed_over import LARGEST_MEDIA
from game.mods.plugins import call, file_id, on_the_field, rules_of
from game.mods.sound_files import plain_wav
from resources import art, synth
from resources.mod_assets import Assets, Tween, TweenSequence
from systems.engine.ids import check_id

LARGEST_SOUND = LARGEST_MEDIA
_LONGEST_TEXTS = {"name": 40, "about": 300, "log": 100, "callout": 40, "why": 40}
TEXTS = tuple(_LONGEST_TEXTS)


@lru_cache(maxsize=512)
def _drawable(text: str) -> str:
    svg = drawing(text)
    art.rasterise(svg, 0.25)  # this raises if it cannot be drawn
    return svg


class Look:
    """Takes a mod's art, sounds, words and tweens.

    Each is given under the id of the role, tile, component, action or event that it belongs to.
    """

    def __init__(self, mod: Mod, assets: Assets) -> None:
        self._mod, self._assets = mod, assets

    def add_art(self, thing: str, svg: str) -> None:
        check_id(self._mod.name, thing)
        self._assets.art[thing] = _drawable(svg)

    def add_sound(self, thing: str, sound: synth.Wave | bytes) -> None:
        """Add a sound from the synthesiser, or from the bytes of a WAV or an OGG file."""
        check_id(self._mod.name, thing)
        data = sound if isinstance(sound, bytes) else synth.wav(sound)
        self._assets.sounds[thing] = plain_wav(data)

    def add_text(self, thing: str, **words: str) -> None:
        check_id(self._mod.name, thing)
        for key, text in words.items():
            if key not in TEXTS or not isinstance(text, str):
                raise ValueError(f"{thing} has {key[:40]!r}; give text for {', '.join(TEXTS)}")
            longest = _LONGEST_TEXTS[key]
            if len(text := " ".join(text.split())) > longest:
                raise ValueError(f"the {key} of {thing} is longer than {longest} characters")
            self._assets.words.setdefault(thing, {})[key] = text

    def add_tween(self, event: type[TileEvent | MoveEvent], *tweens: Tween, art: str = "") -> None:
        """Animate an event. The tweens run in turn, on `art` or else on the mushroom there."""
        if not (isinstance(event, type) and issubclass(event, TileEvent | MoveEvent)):
            raise TypeError("Tweens belong to a kind of TileEvent or MoveEvent.")
        check_id(self._mod.name, event_kind(event))
        if not all(isinstance(tween, Tween) for tween in tweens):
            raise TypeError("After the event, give only Tweens.")
        if art and art not in self._assets.art:
            raise ValueError(f"There is no art {art!r}.")
        self._assets.reels.setdefault(event_kind(event), []).append(TweenSequence(tweens, art))


def assets_of(mods: Mods) -> Assets:
    rules = rules_of(on_the_field(mods))
    assets = Assets(grounds=rules.ground_names, roles=list(rules.roles))
    for mod in mods:
        look = Look(mod, assets)
        if not is_one_file(mod):
            _read_files(mod, look)
        for dress in code_of(mod, mods).hooks["dress"]:
            call(mod, dress, look)
    assets.art = {name: plain_tile(name) for name in assets.grounds.values()} | assets.art
    return assets


def icon_of(folder: Path) -> str | None:
    """Return a folder mod's `art/icon.svg` or `art/icon.png`, if it has one that can be drawn."""
    with contextlib.suppress(ValueError, RecursionError):
        for path in _art_files(folder):
            if path.stem.lower() == "icon":
                return _drawable(_svg_in(path))
    return None


def _art_files(folder: Path) -> list[Path]:
    return files_in(folder, ".svg", "art") + files_in(folder, ".png", "art")


def _svg_in(path: Path) -> str:
    is_png = path.suffix.lower() == ".png"
    return svg_of_png(read_at_most(path, LARGEST_MEDIA)) if is_png else text_of(path)


def _read_files(mod: Mod, look: Look) -> None:
    folder = Path(mod.path)
    for path in _art_files(folder):
        with reading(mod.name, path):
            look.add_art(file_id(mod, path.name), _svg_in(path))
    for path in files_in(folder, ".wav", "sounds") + files_in(folder, ".ogg", "sounds"):
        with reading(mod.name, path):
            look.add_sound(file_id(mod, path.name), read_at_most(path, LARGEST_SOUND))
    for path in files_in(folder, ".toml", "text.toml"):
        with reading(mod.name, path):
            for name, words in read_toml(text := text_of(path)).items():
                try:
                    if not isinstance(words, dict):
                        raise ValueError(f'"{name[:40]}" must come under a heading, as in [thing]')
                    tidy = {key.strip().lower(): value for key, value in words.items()}
                    look.add_text(f"{mod.name}:{name.rpartition(':')[2].strip().lower()}", **tidy)
                except (ValueError, TypeError) as error:
                    raise ManifestError(str(error), line_of(text, name)) from None
