"""Deals table games for the tests of a phone's table screen."""

from dataclasses import replace
from random import Random

from PIL import ImageDraw

from components.lobby import BADGES, Person
from game.session.table.session import TableSession
from levels.shroomiez import shroomiez
from levels.table_games import game_texts
from resources import shroom_paint
from tests.modding import one_file, start
from tests.tables import written

NAMES = ("Ann", "Bo", "Cy")

# It has the pieces and the questions that no game which ships has.
EVERY_PIECE = """
name = "Spore Storm"
goal = "you have at least 30 points"
pieces = { dice = 0, stars = 0, letters = [] }
setup = { cards = 7, piles = true, top_card = true }
[counters]
guess = { secret = true, start = 1 }
storm = { shared = true }
egg = { shared = true, secret = true }
[own_cards]
Gust = { coloured = true, picture = "reverse", words = "The order turns round." }
Rainbow = { copies = 4, wild = true, picture = "shroom:Daub" }
[[rules]]
when = "game starts"
do = ["draw 4 cards from your pile", "put a random number up to 9 in the egg"]
[[rules]]
when = "turn starts"
do = ["pick a number up to 20 for your guess", "pick a card from an opponent"]
[[rules]]
when = "turn starts"
do = ["play a matching card", "score 1 point", "add 1 to the storm"]
otherwise = "draw 1 card"
[[rules]]
when = "card played"
if = "your card is a Gust"
do = "reverse the order"
[[rules]]
when = "card played"
if = "your card is a Rainbow"
do = "name a colour"
[[rules]]
when = "hand runs out"
do = "draw 2 cards"
"""

# It offers every way of filling in an answer, and some that point at nothing on the table.
_ODD_MOD = """
def offer(now, card):
    Card = type(card)  # the API does not name it
    twice = (Card("A", "red"),) * 2
    return [
        api.Answer(),
        api.Answer(seat=1),
        api.Answer(seat=1, slot=2),
        api.Answer(slot=2),
        api.Answer(slot=40),
        api.Answer(seat=1, shroom=0),
        api.Answer(seat=1, skip=True),
        api.Answer(seat=9, shroom=99),
        api.Answer(cards=twice),
        api.Answer(seat=1, cards=(Card("1", "blue"), Card("2", "blue"))),
        api.Answer(seat=1, cards=(Card("2", "blue"), Card("1", "blue"))),
        api.Answer(skip=True),
    ]


def table_plugin(language):
    in_hand = language.deeds["choose a card for battle"].offer
    language.deeds["do something odd"] = api.Deed(
        lambda now, answer: None, lambda now: offer(now, in_hand(now)[0].cards[0])
    )
"""


def deal(game, picks=None, mods=None, names=NAMES):
    """`game` is the name of a game that ships, or the text of another."""
    people = [Person(name, badge if badge < BADGES else None) for badge, name in enumerate(names)]
    text = game_texts().get(game, game)
    table = TableSession.new(text, people, picks or [None] * len(names), seed=1, mods=mods)
    table.ask_at_once()
    return table


def home_made(*rules, name="Home", more=""):
    head = f"version = 1\nname = '{name}'\nabout = '{name}'\ngoal = 'you have at least 9 Gems'\n"
    return written(*rules, head=head + more)


def odd_table(folder):
    mods = start(one_file(folder, "odd", _ODD_MOD))
    rules = "turn starts: do something odd", ("turn starts: do something odd", {"may": "Odd"})
    return deal(home_made(*rules, more="[pieces]\nrow = 3\n[setup]\ncards = 2\n"), mods=mods)


def painted_shroom(name="Daub"):
    sheet = shroom_paint.sheet(b"")
    ImageDraw.Draw(sheet).ellipse((200, 300, 310, 410), fill=13)
    return replace(shroomiez()[0], name=name, paint=shroom_paint.packed(sheet))


def play_until(table, wanted, seed=1):
    """Play at random until the first player is asked with answers that `wanted` accepts."""
    luck = Random(seed)
    while not ((asked := table.seat_of(0).asked()) and wanted(asked.answers)):
        assert not table.over, "The game ended first."
        seat = table.seat_of(table.waiting_for[0])
        seat.submit(luck.choice(seat.asked().answers), seat.version)
    return asked.answers


def cards_wanted(answers):
    return bool(answers[0].cards)
