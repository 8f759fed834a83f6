"""Takes in the files that are dropped on the window, each according to what it holds."""

import contextlib
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from game.base.errors import BadInputError
from game.base.file_warnings import collected_warnings
from game.base.files import read_at_most
from game.base.json_values import json_object
from game.base.mod_errors import ModChangedError, NeedsModError
from game.desktop.core.app import App
from game.desktop.dropped_mods import take_in_mod
from game.desktop.replay.replay_list_scene import ReplayListScene
from game.formats.known_files import replay_in, save_in
from game.formats.recognising import MOD_KINDS, FileKind, KnownFile, recognise
from game.formats.replay_files import open_any_replay
from game.formats.replays import LARGEST_OF_ANY, Replay
from game.formats.save_summary import summary_of
from game.formats.table.game_boxes import read_box
from game.formats.table.saves import TABLE_SAVE, SavedTable
from game.formats.update_notes import update_note
from game.storage.creation_store import CreationStore
from game.storage.save_store import SaveStore
from game.storage.saved_games import LARGEST_SAVE
from game.storage.stored_file import as_bytes
from game.workshop.namesakes import without_namesakes
from resources.grammar import run_on
from resources.words import say

MOST_LINES = 6  # of the notice; every file is taken in all the same
LONGEST_NAME = 60


def take_in(app: App, paths: Sequence[Path]) -> None:
    """Take in every file, and say in one notice what became of them."""
    app.notices.show("")
    lines = [line for path in paths for line in _take_in_one(app, path)]
    if len(lines) > MOST_LINES:
        lines[MOST_LINES - 1 :] = [say("dropped.more", count=len(lines) - MOST_LINES + 1)]
    from_the_store = app.notices.text  # such as that the disk is full
    app.notices.warn("\n".join(filter(None, (*lines, from_the_store))))
    if isinstance(app.stack.top, ReplayListScene):  # it lists the files only as it opens
        app.stack.pop()
        app.stack.push(ReplayListScene(app))


def _take_in_one(app: App, path: Path) -> list[str]:
    name = path.name[-LONGEST_NAME:]
    with collected_warnings() as warnings:
        try:
            told = _take_in_by_kind(app, recognise(path), name)
        except BadInputError as error:
            return [say("replay.refused", file=name, cause=error)]
    return [told, *(say("notice.warning", file=name, warning=it) for it in warnings)]


def _take_in_by_kind(app: App, file: KnownFile, name: str) -> str:
    if file.kind in MOD_KINDS:
        return take_in_mod(app, file.path)
    if file.kind is FileKind.REPLAY:
        return _add_replay_file(app.store, file, name)
    if file.kind in (FileKind.PARTY_SAVE, FileKind.TABLE_SAVE):
        return _add_save(app.store, file, name)
    if file.kind is FileKind.GAME_BOX:
        return _add_box(app.store.creations, file)
    return app.store.creations.add(file)


def _add_box(creations: CreationStore, file: KnownFile) -> str:
    box, renamed = without_namesakes(read_box(file.data), creations.shroomiez.values())
    told = creations.add_box(box)
    notes = (say("sharing.renamed", old=old, new=new) for old, new in renamed.items())
    return run_on(told, *islice(notes, MOST_LINES))


def _add_replay_file(store: SaveStore, file: KnownFile, name: str) -> str:
    """One whose mods have changed is stored as it is, so that it still names the old ones."""
    try:
        replay = replay_in(file)
        if not replay.updates:
            return _add_replay(store, replay, name)
        told = run_on(say("dropped.replay", file=name), update_note(replay))
    except ModChangedError:
        told = say("updates.dropped_replay", file=name)
    for path in store.replay_files():
        with contextlib.suppress(BadInputError):
            if read_at_most(path, LARGEST_OF_ANY) == file.data:
                return say("dropped.known_replay", file=name)
    store.add_replay_file("dropped", file.data)
    return told


def _add_replay(store: SaveStore, replay: Replay, name: str) -> str:
    if _has_replay(store, replay):
        return say("dropped.known_replay", file=name)
    store.add_replay(replay, counts=False)
    return say("dropped.replay", file=name)


def _has_replay(store: SaveStore, replay: Replay) -> bool:
    for path in store.replay_files():
        with contextlib.suppress(BadInputError):
            # Looking for the round's name is far quicker than opening every replay.
            same_round = replay.name.encode() in read_at_most(path, LARGEST_OF_ANY)
            if same_round and open_any_replay(path).as_json() == replay.as_json():
                return True
    return False


def _add_save(store: SaveStore, file: KnownFile, name: str) -> str:
    if _has_save(store, file.data):
        return say("dropped.known_save", file=name)
    try:
        save = save_in(file)
    except ModChangedError:
        return _add_changed_save(store, file, name)
    except NeedsModError as error:  # it waits in the list until the mod is running
        store.games.bring_in(file.data)
        return say("dropped.save_needs_mod", file=name, cause=error)
    if isinstance(save, SavedTable):
        if save.replay.over:  # the list of saves has only games that can be gone on with
            return _add_replay(store, save.replay, name)
    elif not save.register.guests:
        raise BadInputError(say("dropped.empty_party"))
    store.games.bring_in(file.data)
    return say("dropped.save", file=name)


def _add_changed_save(store: SaveStore, file: KnownFile, name: str) -> str:
    """Its mods no longer play it the same. A table game that has ended is of use as a replay."""
    stored = json_object(file.data, LARGEST_SAVE)
    if file.kind is FileKind.TABLE_SAVE and summary_of(stored).over:
        store.add_replay_file("dropped", as_bytes(TABLE_SAVE.version, stored["replay"]))
        return say("updates.dropped_replay", file=name)
    store.games.bring_in(file.data)
    return say("updates.dropped_save", file=name)


def _has_save(store: SaveStore, data: bytes) -> bool:
    for saved in store.games.listed():
        with contextlib.suppress(BadInputError):
            if store.folder.peek(saved.name, LARGEST_SAVE) == data:
                return True
    return False
