"""What every screen of a party does: anyone can sign in from it."""

from game.desktop.core.scene import Scene
from game.desktop.party.sign_in_scene import SignInScene
from resources.controls import Intent


class PartyScene(Scene):
    def intend(self, intent: Intent) -> None:
        if intent is Intent.JOIN:
            self.join()
        else:
            super().intend(intent)

    def join(self) -> None:
        self.app.stack.push(SignInScene(self.app))
