from components.actions import PASS
from components.field import Result
from components.lobby import Motion, Phase, Secrecy
from components.world import PUBLIC
from tests.evenings import play_for_bot
from tests.game.session.test_party import CALM, gathered, lose, wait, watch


def table(names, bots, secrecy=Secrecy.PASS, **house):
    evening = gathered(names, secrecy, **house)
    for _ in range(bots):
        evening.session.add_bot("easy")
    return evening


def seats(evening):
    return ["bot" if person.bot else person.name for person in evening.session.lobby.seats]


def turn(evening):
    evening.look(True)
    if evening.bot_to_move:
        play_for_bot(evening, PASS)
    else:
        evening.play(PASS)
    watch(evening)


def test_a_person_takes_a_bots_seat_in_the_count_in_and_waits_ahead_of_bots():
    evening = table("A", 4)
    evening.session.sign_in("B")
    assert seats(evening) == ["A", "bot", "bot", "B"]
    evening.session.move_on()
    evening.session.sign_in("C")
    assert [person.bot for person in evening.session.lobby.balcony] == [None, "easy", "easy"]
    assert all(
        (person.badge is None) == bool(person.bot) for person in evening.session.lobby.people
    )
    evening.session.call_vote(Motion.RESTART)
    for name in "AB":
        evening.session.vote(name, True)
    assert seats(evening) == ["A", "bot", "B", "C"]


def test_a_winning_bot_stays_on():
    evening = table("A", 1)
    evening.session.move_on()
    for name in "BCDE":
        evening.session.sign_in(name)
    lose(evening, "A")
    evening.session.move_on()
    assert seats(evening) == ["B", "C", "D", "bot"]


def test_a_lone_person_always_sees_their_own_view():
    evening = table("A", 2)
    evening.session.move_on()
    for _ in range(3):
        assert (evening.viewer, evening.handing_over) == (0, False)
        turn(evening)


def test_a_bots_turn_is_public_has_no_clock_and_takes_no_presses():
    evening = table("AB", 1)
    evening.session.move_on()
    turn(evening)
    turn(evening)
    evening.look(True)
    wait(evening, 60)
    assert (evening.bot_to_move, evening.viewer, evening.actions()) == ("easy", PUBLIC, [])
    assert not evening.handing_over


def test_a_take_back_goes_to_the_last_move_by_hand():
    evening = table("A", 2, take_backs=True)
    evening.session.move_on()
    for _ in range(6):
        turn(evening)
    evening.session.take_back()
    assert (evening.session.round.view(PUBLIC).turn, evening.bot_to_move) == (3, None)


def test_bots_left_alone_agree_a_draw_when_nothing_happens():
    evening = table("", 2, **CALM)
    evening.session.move_on()
    for _ in range(40):
        turn(evening)
    assert (evening.session.lobby.phase, evening.session.lobby.result) == (Phase.OVER, Result(None))
