"""How to get to the screens that the host sees while phones are on."""

from components.lobby import Motion
from game.phones.addresses import Address
from game.phones.host import UNVISITED_SECONDS
from game.rounds.history import RoundHistory
from tests.game.desktop.phones.guests import Guests
from tests.game.desktop.screens.balcony import crowd_of
from tests.game.desktop.screens.walks import presses, skirmish, with_mods

# These are only ever shown. The room listens on loopback.
SHOWN_IP, SHOWN_PORT = "192.168.178.104", 7767
ADDRESSES = [
    Address(SHOWN_IP, "wlan0"),
    Address("203.0.113.7", "Intel(R) Ethernet Connection I219-LM"),
    Address("100.101.102.103", "tailscale0"),
    Address("172.17.0.1", "docker0"),
    Address("172.29.64.1", "vEthernet (WSL)"),
    Address("127.0.0.1", "lo"),
]


def gather(hand, people, without_phones=()):
    """The second of the people has dropped out."""
    guests = Guests(hand.driver)
    guests.host.shown_ip, guests.host.addresses = SHOWN_IP, lambda: ADDRESSES
    guests.host.listening = guests.host.listening._replace(port=SHOWN_PORT)
    guests.room.guests.code = "WMWMWM"
    guests.phones = guests.join(*people) if people else []
    if people:
        guests.drop_out(*guests.phones[1:2])
    for name in without_phones:
        hand.driver.evening.session.sign_in(name)
    hand.driver.wait(0.7)
    return guests


def lobby(with_phones, without=0):
    def walk(hand, people):
        presses("play", "begin")(hand, people)
        everyone = crowd_of(with_phones + without, people)
        return gather(hand, everyone[:with_phones], everyone[with_phones:])

    return walk


def room(hand, people):
    lobby(4, 1)(hand, people).room.guests.take_over(people[2])
    presses("phones")(hand, people)


def locked(hand, people):
    presses("phones", "lock", start=lobby(12))(hand, people)


def unvisited(without_phones):
    def walk(hand, people):
        lobby(0, without_phones)(hand, people).host.seconds_open = UNVISITED_SECONDS
        presses("phones")(hand, people)

    return walk


def guest(number, *then):
    def walk(hand, people):
        presses(f"guest {people[number]}", *then, start=room)(hand, people)

    return walk


def field(count, mover=0):
    def walk(hand, people):
        guests, session = lobby(count)(hand, people), hand.driver.evening.session
        session.move_on()
        session.replace_round(RoundHistory(skirmish()))
        if mover:
            guests.phones[0].choose(0)
        hand.driver.settle()
        return guests

    return walk


def cheering(hand, people):
    for number, phone in enumerate(field(7)(hand, people).phones):
        phone.send("react", mood="gasp" if number % 3 == 2 else "cheer")
    hand.driver.wait(0.5)


def vote(hand, people):
    guests = field(4)(hand, people)
    hand.driver.evening.session.call_vote(Motion.DRAW)
    guests.phones[0].choose(0)
    hand.driver.settle()


def table(count):
    def walk(hand, people):
        presses("table")(hand, people)
        gather(hand, people[:count])

    return walk


SCREENS = {
    "phones-lobby": ("LobbyScene", lobby(1)),
    "phones-count-in": ("LobbyScene", lobby(6)),
    "phones-backing": ("LobbyScene", lobby(4, 2)),
    "phones-modded": ("LobbyScene", with_mods(lobby(6))),
    "phones-modded-backing": ("LobbyScene", with_mods(lobby(4, 2))),
    "phones-empty": ("PhonesScene", presses("phones", start=lobby(0))),
    "phones": ("PhonesScene", room),
    "phones-locked": ("PhonesScene", locked),
    "phones-unvisited": ("PhonesScene", unvisited(0)),
    "phones-unvisited-people": ("PhonesScene", unvisited(3)),
    "phones-addresses": ("AddressScene", presses("addresses", start=room)),
    "phones-guest": ("QuestionScene", guest(1)),
    "phones-invitation": ("InvitationScene", guest(4, "answer 0")),
    "phones-field": ("FieldScene", field(13)),
    "phones-away": ("FieldScene", field(5, mover=1)),
    "phones-cheers": ("FieldScene", cheering),
    "phones-vote": ("VoteScene", vote),
    "phones-table": ("TableSetupScene", table(3)),
    "phones-table-nearly-full": ("TableSetupScene", table(5)),
}
