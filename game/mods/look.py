"""Gathers how mods look and sound, from the files in their folders and from their `dress(look)`."""

import contextlib
import dataclasses
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from components.events import MoveEvent, TileEvent, event_kind
from components.field import LEADER
from components.mod_settings import SettingValues
from components.mods import Mod, Mods
from game.base.files import read_at_most
from game.base.json_values import nearest
from game.mods import built_ins
from game.mods.code import code_of
from game.mods.data_look import drops_like, piece_words, written_words
from game.mods.data_pieces import data_tiles, refused_at
from game.mods.declared_settings import values_by_id
from game.mods.drawings import TILE_FRAME, drawing, plain_tile, svg_of_png
from game.mods.files import files_in, is_one_file, reading
from game.mods.manifest import ManifestError, line_of, read_toml
from game.mods.passed_over import LARGEST_MEDIA, REPLACEMENTS
from game.mods.plugins import call, file_id, on_the_field, rules_of
from game.mods.sound_files import plain_wav
from game.mods.source_text import text_of
from game.mods.translations import translations_of
from resources import art, synth
from resources.grammar import with_commas
from resources.language_codes import ENGLISH
from resources.mod_assets import Assets, Tween, TweenSequence
from resources.mod_words import translation_key
from resources.phrase_files import flattened, shipped_codes
from resources.words import say
from systems.engine.ids import check_id

LARGEST_SOUND = LARGEST_MEDIA
_LONGEST_TEXTS = {"name": 40, "about": 300, "log": 100, "callout": 40, "why": 40}
TEXTS = tuple(_LONGEST_TEXTS)


@lru_cache(maxsize=512)
def _drawable(text: str, frame: tuple[float, ...] = TILE_FRAME) -> str:
    svg = drawing(text, frame)
    art.rasterise(svg, 0.25)  # this raises if it cannot be drawn
    return svg


class Look:
    """Takes a mod's art, sounds, words and tweens.

    Each is given under the id of the role, tile, component, action or event that it belongs to.
    """

    def __init__(self, mod: Mod, assets: Assets, settings: SettingValues | None = None) -> None:
        self._mod, self._assets = mod, assets
        self.settings = values_by_id([mod]) if settings is None else settings

    def add_art(self, thing: str, svg: str) -> None:
        check_id(self._mod.name, thing)
        self._assets.art[thing] = _drawable(svg)

    def add_sound(self, thing: str, sound: synth.Wave | bytes) -> None:
        """Add a sound from the synthesiser, or from the bytes of a WAV or an OGG file."""
        check_id(self._mod.name, thing)
        data = sound if isinstance(sound, bytes) else synth.wav(sound)
        self._assets.sounds[thing] = plain_wav(data)

    def add_text(self, thing: str, **words: str) -> None:
        """Give a thing its words. A built-in role or tile takes a new `name` and `about`."""
        if prefix := built_ins.BUILT_IN_THINGS.get(thing):
            for key, text in words.items():
                self.replace_text(f"{prefix}.{key}", text)
            return
        check_id(self._mod.name, thing)
        for key, text in words.items():
            if key not in TEXTS or not isinstance(text, str):
                raise ValueError(
                    say(
                        "mod_error.unknown_text",
                        thing=thing,
                        key=repr(key[:40]),
                        known=with_commas(TEXTS),
                    )
                )
            longest = _LONGEST_TEXTS[key]
            if len(text := " ".join(text.split())) > longest:
                raise ValueError(say("mod_error.long_words", key=key, thing=thing, count=longest))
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

    def add_number(self, kind: type, field: str = "") -> None:
        """Draw a field of a component wherever it is seen. By default, the first but `gang`."""
        name, fields = _component_id(kind), [it.name for it in dataclasses.fields(kind)]
        field = field or next((it for it in fields if it != "gang"), "")
        if field not in fields:
            hint = f'The nearest is "{nearest(field, fields)}".' if field and fields else ""
            raise ValueError(f"{kind.__name__} has no field {field or 'to show'}. {hint}".strip())
        self._assets.numbers[name] = field

    def add_fog(self, kind: type | str) -> None:
        """Draw fog wherever a component is seen, or over a mod's tile, which is given by its id."""
        if isinstance(kind, str) and kind not in self._assets.grounds.values():
            raise ValueError(f"There is no tile {kind!r}. Give a tile's id, or a component.")
        self._assets.fogs.add(kind if isinstance(kind, str) else _component_id(kind))

    def replace_art(self, name: str, svg: str) -> None:
        """Draw something else for one of the game's pictures, such as `mushroom/cap`."""
        built_ins.check_built_in("art", name, built_ins.art_names())
        usual = (art.FOLDER / f"{name}.svg").read_text("utf-8")
        self._assets.art[name] = _drawable(svg, art.view_box(usual))

    def replace_sound(self, name: str, sound: synth.Wave | bytes) -> None:
        built_ins.check_built_in("sound", name, built_ins.sound_names())
        data = sound if isinstance(sound, bytes) else synth.wav(sound)
        self._assets.sounds[name] = plain_wav(data)

    def replace_text(self, key: str, text: str) -> None:
        """Reword one of the game's phrases. The new one must have the same `{fields}`."""
        self._assets.phrases[key] = built_ins.checked_phrase(key, text)


def _component_id(kind: type) -> str:
    if not (isinstance(kind, type) and hasattr(kind, "mod_id")):
        raise TypeError(f"Give the class of a mod's component, not {kind!r}.")
    return str(kind.mod_id)


def assets_of(mods: Mods) -> Assets:
    rules = rules_of(on_the_field(mods))
    assets = Assets(grounds=rules.ground_names, roles=list(rules.roles))
    assets.leaders, settings = rules.roles.get(LEADER, 0), values_by_id(mods)
    for mod in mods:
        look = Look(mod, assets, settings)
        if not is_one_file(mod):
            assets.drops_like |= drops_like(mod)
            _read_pieces(mod, look)
            _translate_pieces(mod, assets)
            _read_files(mod, look)
            _read_replacements(mod, look)
        for dress in code_of(mod, mods).hooks["dress"]:
            call(mod, dress, look)
    for code, phrases in translations_of(mods).items():
        assets.translations[code] = assets.translations.get(code, {}) | phrases
    assets.art = {name: plain_tile(name) for name in assets.grounds.values()} | assets.art
    return assets


def icon_of(folder: Path) -> str | None:
    """Return a folder mod's `art/icon.svg` or `art/icon.png`, if it has one that can be drawn."""
    with contextlib.suppress(ValueError, RecursionError):
        for path in reversed(_art_files(folder)):
            if path.stem.lower() == "icon":
                return _drawable(_svg_in(path))
    return None


def _art_files(folder: Path) -> list[Path]:
    """List the PNGs first, so that an SVG of the same name in another folder replaces one."""
    return files_in(folder, ".png", "art") + files_in(folder, ".svg", "art")


def _svg_in(path: Path) -> str:
    is_png = path.suffix.lower() == ".png"
    return svg_of_png(read_at_most(path, LARGEST_MEDIA)) if is_png else text_of(path)


def _read_pieces(mod: Mod, look: Look) -> None:
    for file, table, thing, words in piece_words(mod):
        for key, text in words.items():
            with refused_at(mod, file, table, key):
                look.add_text(thing, **{key: text})
    for _, tile in data_tiles(mod):
        if tile.fog:
            look.add_fog(tile.id)


def _translate_pieces(mod: Mod, assets: Assets) -> None:
    """The help that the game writes for a piece is written in each language that ships."""
    for code in set(shipped_codes()) - {ENGLISH} if mod.pieces else ():
        for thing, key, text in written_words(mod, code):
            phrase = translation_key(built_ins.BUILT_IN_THINGS.get(thing, thing), key)
            assets.translations.setdefault(code, {})[phrase] = text


def _read_replacements(mod: Mod, look: Look) -> None:
    folder = Path(mod.path)

    def found(under: str, *suffixes: str) -> Iterator[tuple[Path, str]]:
        """Yield each file, with its name below `under` as the game would write it."""
        for path in (it for suffix in suffixes for it in files_in(folder, suffix, REPLACEMENTS)):
            _, home, *rest = path.relative_to(folder).with_suffix("").as_posix().lower().split("/")
            if home == under:
                yield path, "/".join(rest)

    for path, name in found("art", ".svg", ".png"):
        with reading(mod.name, path):
            look.replace_art(name, _svg_in(path))
    for path, name in found("sounds", ".wav", ".ogg"):
        with reading(mod.name, path):
            look.replace_sound(name, read_at_most(path, LARGEST_SOUND))
    for path in (path for path, name in found("text", ".toml") if not name):
        with reading(mod.name, path):
            for key, phrase in flattened(read_toml(text := text_of(path)), ""):
                try:
                    look.replace_text(key.lower(), phrase)
                except ValueError as error:
                    line = line_of(text, key) or line_of(text, key.rpartition(".")[2])
                    raise ManifestError(str(error), line) from None


def _read_files(mod: Mod, look: Look) -> None:
    folder = Path(mod.path)
    for path in _art_files(folder):
        with reading(mod.name, path):
            look.add_art(file_id(mod, path.name), _svg_in(path))
    for path in files_in(folder, ".ogg", "sounds") + files_in(folder, ".wav", "sounds"):
        with reading(mod.name, path):
            look.add_sound(file_id(mod, path.name), read_at_most(path, LARGEST_SOUND))
    for path in files_in(folder, ".toml", "text.toml"):
        with reading(mod.name, path):
            for name, words in read_toml(text := text_of(path)).items():
                try:
                    if not isinstance(words, dict):
                        raise ValueError(say("mod_error.no_heading", key=name[:40]))
                    tidy = {key.strip().lower(): value for key, value in words.items()}
                    look.add_text(f"{mod.name}:{name.rpartition(':')[2].strip().lower()}", **tidy)
                except (ValueError, TypeError) as error:
                    raise ManifestError(str(error), line_of(text, name)) from None
