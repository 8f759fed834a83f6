"""Tells the players that a mod has failed, asks what to do, and reloads it into the same game."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.base.mod_errors import ModError, Where
from game.base.running_mods import running
from game.desktop.core.app import App
from game.desktop.dialogs.question_scene import QuestionScene, Reply
from game.desktop.menus.mod_reloading import reload_mods
from game.desktop.render.text_fitting import clipped
from game.desktop.ui.theme import Width
from resources.words import say

LONGEST_FAULT = 300  # letters
NOTICE_SECONDS = 8


def fault_words(fault: ModError) -> str:
    """Give the file, the line and the error. The file's own name is enough beside its mod's."""
    file, line = Path(fault.where.file).name, fault.where.line
    return say("mods.fault_at" if line else "mods.fault", file=file, line=line, cause=fault.cause)


def report_trouble(app: App, fault: ModError) -> None:
    """Offer to turn the mod off, to go to the title screen, or to reload the mod."""
    names = _mods_to_blame(fault.where)
    in_a_party = any(scene.in_party for scene in app.stack.scenes)

    def turn_it_off() -> None:
        app.stack.close_all_but_first()
        if in_a_party:
            app.games.party.session.abandon()
        app.mod_runner.turn_off(names)
        app.notices.show(say("mods.trouble.off"), NOTICE_SECONDS)

    answers = [
        (say("mods.trouble.without"), turn_it_off),
        (say("pause.title_screen"), app.stack.close_all_but_first),
    ]
    _ask(app, fault, say("mods.trouble.body"), answers)


def reload_and_report(app: App) -> None:
    """Reload the mods into the game on the screen, or say why one of them will not start."""
    if app.stack.top is app.mod_runner.dialog:
        app.stack.pop()
    if fault := reload_mods(app):
        advice = "mod_reloading.game_waits" if app.mod_runner.waiting else "mod_reloading.broken"
        _ask(app, fault, say(advice), [])


def _ask(app: App, fault: ModError, advice: str, answers: Sequence[Reply]) -> None:
    title = say("mods.trouble.title", name=clipped(fault.where.mod, Width.BUTTON))
    body = f"{fault_words(fault)[:LONGEST_FAULT]}\n\n{advice}"
    reload = (say("mods.reload"), partial(reload_and_report, app))
    app.mod_runner.dialog = dialog = QuestionScene(app, title, body, [*answers, reload])
    app.stack.push(dialog)


def _mods_to_blame(where: Where) -> list[str]:
    """Name the mod that failed. If it could be any of several, `where` lists all their paths."""
    paths = f", {where.file}, "
    return [mod.name for mod in running() if mod.name == where.mod or f", {mod.path}, " in paths]
