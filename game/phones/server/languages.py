"""Chooses the language that answers each request, from those that the room has sent."""

from aiohttp import web

from game.phones.messages import Languages, PageLanguage
from resources.language_codes import ENGLISH, best_match

CHOICE_COOKIE = "sporefield_language"  # the page's chooser sets it


class LanguageChooser:
    """The server answers nobody until the room has filled this in."""

    def __init__(self) -> None:
        self.offered = Languages({}, ENGLISH)

    def language_of(self, request: web.Request) -> PageLanguage:
        """Take the one chosen on the page, or else the browser's, or else the big screen's."""
        by_code, big_screen = self.offered
        accepted = request.headers.get("Accept-Language", "").split(",")
        wanted = (request.cookies.get(CHOICE_COOKIE, ""), *accepted)
        return by_code[best_match(wanted, by_code) or big_screen]
