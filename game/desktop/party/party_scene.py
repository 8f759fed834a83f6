"""The base of every screen of a party."""

from game.desktop.party.sign_in_scene import SignInScene
from game.desktop.ui.widget_scene import WidgetScene
from resources.controls import Intent


class PartyScene(WidgetScene):
    """A screen from which anyone can sign in to the party."""

    in_party = True

    def intend(self, intent: Intent) -> None:
        if intent is Intent.JOIN:
            self.join()
        else:
            super().intend(intent)

    def join(self) -> None:
        self.app.stack.push(SignInScene(self.app))
