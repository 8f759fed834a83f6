"""Lets someone claim the records that earlier versions kept under the name Player."""

from game.desktop.core.app import App
from game.desktop.dialogs.question_scene import QuestionScene
from resources.words import say

OLD_NAME = "Player"  # those versions spoke only English


def unclaimed_rounds(app: App, name: str) -> int:
    """Count the rounds that someone of this name could claim."""
    records = app.store.records
    old = records.of(OLD_NAME)
    return old.rounds if old and not old.bot and old is not records.of(name) else 0


def offer_old_records(app: App, name: str) -> None:
    """Ask whether they are theirs, if there are any."""

    def claim() -> None:
        app.store.claim_records(OLD_NAME, name)
        app.notices.show(say("solo.claim.done", name=name))

    if rounds := unclaimed_rounds(app, name):
        about = say("solo.claim.about", count=rounds, old=OLD_NAME, name=name)
        answers = [(say("solo.claim.yes"), claim), (say("solo.claim.no"), lambda: None)]
        app.stack.push(QuestionScene(app, say("solo.claim.title"), about, answers))
