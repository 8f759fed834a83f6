"""A mod has failed. The turn was taken back, and the players choose what to do."""

from game.base.mod_errors import ModError
from game.desktop.core.app import App
from game.desktop.dialogs.question_scene import QuestionScene
from game.desktop.menus.mods_scene import fault_words
from game.desktop.party.party_scene import PartyScene
from game.desktop.render.text_fitting import clipped
from resources.words import say


def report_trouble(app: App, fault: ModError) -> None:
    names = fault.where.mod.split(" or ")

    in_a_round = any(isinstance(scene, PartyScene) for scene in app.stack.scenes)

    def leave() -> None:
        app.stack.close_all_but_first()

    def without_it() -> None:
        leave()
        if in_a_round:
            app.games.party.session.abandon()
        app.mod_runner.turn_off(names)
        app.notices.show(say("mods.trouble.off"), 8)

    title = say("mods.trouble.title", name=clipped(fault.where.mod, 220))
    body = f"{fault_words(fault)[:300]}\n\n{say('mods.trouble.body')}"
    app.stack.push(
        QuestionScene(
            app,
            title,
            body,
            [(say("mods.trouble.without"), without_it), (say("pause.title_screen"), leave)],
        )
    )
