"""Installs a mod that is dropped on the window. It stays off, and an update needs consent."""

from functools import partial
from pathlib import Path

from components.mods import Mod
from game.base.errors import BadInputError
from game.base.mod_errors import ModError
from game.desktop.core.app import App
from game.desktop.dialogs.question_scene import QuestionScene
from game.desktop.menus.mod_failure import LONGEST_FAULT, fault_words
from game.desktop.menus.mods_scene import ModsScene
from game.desktop.render.text_fitting import clipped
from game.desktop.ui.theme import Width
from game.mods.translations import mod_title
from game.storage.mod_installer import ModInstaller
from resources.grammar import run_on
from resources.words import say


def take_in_mod(app: App, path: Path) -> str:
    """Install a mod, or ask whether to replace its namesake. Returns what to tell the player."""
    try:
        installer = ModInstaller(app.mod_runner.library, path)
    except ModError as fault:
        is_the_file = Path(fault.where.file).name == path.name and not fault.where.line
        words = fault.cause if is_the_file else fault_words(fault)
        raise BadInputError(words[:LONGEST_FAULT]) from None
    if installer.is_installed():
        return say("mod_sharing.known", name=_title(installer.mod))
    if installer.older():
        app.stack.push(_question(app, installer))
        return ""
    return _install(app, installer)


def _question(app: App, installer: ModInstaller) -> QuestionScene:
    old, new = installer.older()[0].mod, installer.mod.version
    if old is None:
        versions = say("mod_sharing.update.of_broken", new=new)
    elif old.version == new:
        versions = say("mod_sharing.update.same_version", new=new)
    else:
        versions = say("mod_sharing.update.versions", old=old.version, new=new)
    body = run_on(versions, say("mod_sharing.update.kept"))
    if _is_running(app, installer):
        body = run_on(body, say("mod_sharing.update.stops"))
    title = say("mod_sharing.update.title", name=_title(installer.mod))
    answer = (say("mod_sharing.update.replace"), partial(_replace, app, installer))
    return QuestionScene(app, title, body, [answer])


def _replace(app: App, installer: ModInstaller) -> None:
    was_running = _is_running(app, installer)
    try:
        told = _install(app, installer)
    except BadInputError as error:
        told = say("replay.refused", file=_title(installer.mod), cause=error)
    if was_running:
        if not isinstance(app.stack.base, ModsScene):  # a game that uses the old one will close
            app.stack.finish_work()
            app.stack.close_all_but_first()
        app.mod_runner.restart()
    app.notices.warn(told)


def _install(app: App, installer: ModInstaller) -> str:
    mod, kept = installer.mod, installer.install()
    told = [say("mod_sharing.installed", name=_title(mod), version=mod.version)]
    if kept:
        told.append(say("mod_sharing.old_copy", folder=kept))
    if mod.unused:
        told.append(say("mod_sharing.some_unused", count=len(mod.unused)))
    if isinstance(app.stack.base, ModsScene):
        app.stack.base.show(mod.name)
    return run_on(*told)


def _is_running(app: App, installer: ModInstaller) -> bool:
    library = app.mod_runner.library
    return any(it.name == installer.mod.name and library.is_running(it) for it in library.listings)


def _title(mod: Mod) -> str:
    return clipped(mod_title(mod), Width.BUTTON)
