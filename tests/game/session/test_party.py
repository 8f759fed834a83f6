import random
from collections import Counter

import pytest

from components.actions import PASS
from components.field import Result
from components.lobby import HouseRules, Motion, Pause, Phase, RefusedError, Secrecy
from components.world import EVERYTHING, PUBLIC
from game.rounds.history import RoundHistory
from levels.diagram import diagram
from tests import evenings
from tests.evenings import hot_party

CALM = {"leaders_may_hide": True}


def gathered(names, secrecy=Secrecy.CROWD, **house):
    evening = hot_party(1, HouseRules(**house), secrecy)
    for name in names:
        evening.session.sign_in(name)
    return evening


def started(names, *args, **house):
    evening = gathered(names, *args, **house)
    evening.session.move_on()
    return evening


def seats(evening):
    return "".join(person.name for person in evening.session.lobby.seats)


def balcony(evening):
    return "".join(person.name for person in evening.session.lobby.balcony)


def badges(evening):
    return {person.name: person.badge for person in evening.session.lobby.people}


def watch(evening):
    while evening.unshown():
        evening.shown()


def wait(evening, seconds):
    for _ in range(seconds):
        evening.tick(1)


def lose(evening, names):
    for name in names:
        evening.session.resign(name)
        watch(evening)


def passes(evening, count):
    for _ in range(count):
        evening.play(PASS)
        watch(evening)


def test_a_badge_is_picked_and_passes_to_the_silhouette_who_has_waited_longest():
    evening = gathered("")
    evening.session.sign_in("A", 2)
    with pytest.raises(RefusedError, match="holds that badge"):
        evening.session.sign_in("B", 2)
    for name in "BCDEF":
        evening.session.sign_in(name)
    assert badges(evening) == {"A": 2, "B": 0, "C": 1, "D": 3, "E": None, "F": None}
    evening.session.sign_out("a")
    assert (badges(evening)["E"], badges(evening)["F"]) == (2, None)


def test_the_count_in_needs_two_and_the_field_grows_with_the_table():
    evening = gathered("A")
    wait(evening, 60)
    evening.session.move_on()
    assert evening.session.lobby.phase is Phase.GATHERING
    sizes = []
    for name in "BCDE":
        evening.session.sign_in(name)
        sizes.append(evening.session.next_opening().position.size)
    assert (sizes, seats(evening), balcony(evening)) == ([9, 11, 13, 13], "ABCD", "E")
    promised = evening.session.next_opening().position
    wait(evening, 19)
    assert evening.session.lobby.phase is Phase.COUNT_IN
    wait(evening, 1)
    assert (evening.session.round.view(PUBLIC), evening.session.clock()) == (promised, (30, 30))


def test_leaving_during_the_count_in_frees_the_seat():
    evening = gathered("ABCDEF")
    evening.session.sign_out("B")
    assert (seats(evening), balcony(evening)) == ("ACDE", "F")
    for name in "ACDE":
        evening.session.sign_out(name)
    assert (seats(evening), evening.session.lobby.phase) == ("F", Phase.GATHERING)


def test_the_clock_starts_when_the_animation_ends_and_running_out_is_a_pass():
    evening = started("AB")
    evening.play(PASS)
    wait(evening, 100)
    watch(evening)
    wait(evening, 29)
    assert evening.session.round.view(PUBLIC).turn == 1
    wait(evening, 1)
    assert (evening.session.round.view(PUBLIC).turn, evening.unshown()[0].why) == (2, "time_up")


def test_the_winner_keeps_the_colour_and_moves_last_and_losers_queue_as_they_fell():
    evening = started("ABCDEF")
    lose(evening, "DAC")
    evening.session.sign_in("G")
    wait(evening, 15)
    assert (seats(evening), balcony(evening), evening.session.lobby.phase) == (
        "EFDB",
        "ACG",
        "count_in",
    )
    assert [(p.colour, p.wins) for p in evening.session.lobby.seats] == [
        (0, 0),
        (2, 0),
        (3, 0),
        (1, 1),
    ]


def test_a_latecomer_still_moves_before_the_winner():
    evening = started("AB")
    lose(evening, "B")
    evening.session.move_on()
    evening.session.sign_in("C")
    assert seats(evening) == "BCA"


def test_each_round_gets_a_new_field():
    evening = started("ABCD")
    first = evening.session.round.view(PUBLIC).terrain
    lose(evening, "ABC")
    evening.session.move_on()
    assert evening.session.next_opening().position.terrain != first


def test_those_standing_agree_a_draw_and_all_join_the_queue():
    evening = started("ABCDE")
    lose(evening, "C")
    evening.session.call_vote(Motion.DRAW)
    with pytest.raises(RefusedError, match="no vote"):
        evening.session.vote("C", True)
    for name in "ABD":
        evening.session.vote(name, True)
    assert evening.session.lobby.result == Result(None)
    evening.session.move_on()
    assert (seats(evening), balcony(evening)) == ("ECAB", "D")


def test_signing_out_loses_the_gang_and_leaves_a_seat_empty():
    evening = started("ABCDE")
    lose(evening, "A")
    assert Motion.RESTART not in evening.session.lobby.motions
    evening.session.sign_out("B")
    assert [gang.out for gang in evening.session.round.view(PUBLIC).gangs] == [
        True,
        True,
        False,
        False,
    ]
    assert Motion.RESTART in evening.session.lobby.motions


def test_one_no_defeats_a_restart_and_all_ayes_fill_every_seat():
    evening = started("AB")
    with pytest.raises(RefusedError):
        evening.session.call_vote(Motion.RESTART)
    for name in "CDE":
        evening.session.sign_in(name)
    for last_word, table in ((False, "AB"), (True, "ABCD")):
        evening.session.call_vote(Motion.RESTART)
        wait(evening, 100)
        assert (evening.session.clock(), evening.actions()) == ((30, 30), [])
        evening.session.vote("A", True)
        evening.session.vote("B", last_word)
        assert (seats(evening), evening.session.lobby.ballot) == (table, None)
    assert (evening.session.lobby.phase, evening.session.clock()) == (Phase.COUNT_IN, (20, 20))


def test_a_restart_vote_lapses_when_the_balcony_empties():
    evening = started("AB")
    evening.session.sign_in("C")
    evening.session.call_vote(Motion.RESTART)
    evening.session.sign_out("C")
    assert evening.session.lobby.ballot is None


def test_a_draw_is_offered_after_twenty_quiet_turns_each_and_again_after_twenty_more():
    evening = started("ABC", **CALM)
    for _ in range(2):
        passes(evening, 59)
        assert evening.session.lobby.ballot is None
        passes(evening, 1)
        assert (evening.session.lobby.ballot.motion, evening.session.lobby.ballot.offered) == (
            Motion.DRAW,
            True,
        )
        evening.session.vote("B", False)


def test_a_death_restarts_the_quiet_count():
    evening = started("AB", **CALM)
    passes(evening, 38)
    evening.session.replace_round(
        RoundHistory(diagram("5 | L0 S1\n d e"), evening.session.round.options)
    )
    passes(evening, 40)
    assert evening.session.lobby.ballot is None
    passes(evening, 1)
    assert evening.session.lobby.ballot is not None


def test_pass_the_device_opens_in_public_and_closes_after_the_animation():
    evening = started("AB", Secrecy.PASS)
    # Each has a trapper out, and so could make a secret.
    evening.session.replace_round(RoundHistory(diagram("2 | T0 . . . T1\n c d e f g")))
    assert (evening.viewer, evening.handing_over, evening.actions()) == (PUBLIC, True, [])
    evening.look(True)
    evening.play(PASS)
    assert evening.viewer == 0
    evening.shown()
    assert (evening.viewer, evening.handing_over) == (PUBLIC, True)


def test_a_crowds_peek_toggles_and_ends_with_the_turn():
    evening = started("AB")
    assert (evening.viewer, evening.handing_over) == (PUBLIC, False)
    for private, viewer in ((True, 0), (False, PUBLIC), (True, 0)):
        evening.look(private)
        assert evening.viewer == viewer
    passes(evening, 1)
    assert evening.viewer is PUBLIC


def test_open_shows_everything():
    assert started("AB", Secrecy.OPEN).viewer == EVERYTHING


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda evening: evening.session.pause(Pause.UNFOCUSED),
        lambda evening: evening.tick(600),
        lambda evening: wait(evening, 30),
        lambda evening: evening.session.call_vote(Motion.DRAW),
        lambda evening: evening.session.sign_out("A"),
    ],
)
def test_an_interruption_closes_the_private_view(interrupt):
    evening = started("ABC", Secrecy.PASS)
    evening.look(True)
    interrupt(evening)
    assert evening.viewer is PUBLIC


def test_sleep_pauses_and_forfeits_nothing():
    evening = started("AB")
    wait(evening, 10)
    evening.tick(600)
    wait(evening, 100)
    assert (evening.session.lobby.paused, evening.session.clock()) == (Pause.SLEPT, (20, 30))
    evening.session.resume()
    wait(evening, 1)
    assert evening.session.clock() == (19, 30)


def test_the_game_pauses_when_everyone_has_run_out_twice_in_a_row():
    evening = started("AB")
    for turn in range(6):
        assert evening.session.lobby.paused is None
        if turn == 1:
            passes(evening, 1)
        else:
            wait(evening, 30)
            watch(evening)
    assert evening.session.lobby.paused is Pause.IDLE


@pytest.mark.parametrize(("seconds", "turns"), [(60, 1), (None, 0)])
def test_the_clock_can_be_longer_or_off(seconds, turns):
    evening = started("AB", turn_seconds=seconds)
    wait(evening, 59)
    assert evening.session.round.view(PUBLIC).turn == 0
    wait(evening, 500)
    assert evening.session.round.view(PUBLIC).turn == turns


def test_take_backs_are_off_by_default_and_bring_back_a_fallen_gang():
    evening = started("ABC")
    evening.session.replace_round(
        RoundHistory(diagram("5 | L0 L0 L1\n c d e", gangs=3, size=11, leaders=(2, 1, 2)))
    )
    passes(evening, 1)
    assert (evening.session.lobby.fallen, evening.session.can_take_back) == ((1,), False)
    evening.set_rules(HouseRules(take_backs=True), Secrecy.CROWD)
    evening.session.take_back()
    assert (evening.session.lobby.fallen, evening.session.round.view(PUBLIC).turn) == ((), 0)


def test_a_resignation_cannot_be_taken_back():
    evening = started("ABC", take_backs=True)
    passes(evening, 2)
    lose(evening, "A")
    assert not evening.session.can_take_back


def test_the_turn_limit_ends_a_round():
    evening = started("AB", turn_limit=4)
    passes(evening, 4)
    assert (evening.session.lobby.phase, evening.session.lobby.result) == (Phase.OVER, Result(None))


def test_a_limit_on_wins_in_a_row_sends_the_winner_to_the_back():
    evening = started("ABCDE", streak_limit=2)
    for table, line in (("EBCA", "D"), ("DEBC", "A")):
        lose(evening, seats(evening).replace("A", ""))
        evening.session.move_on()
        assert (seats(evening), balcony(evening)) == (table, line)
        evening.session.move_on()
    assert (evening.session.lobby.balcony[0].wins, evening.session.lobby.balcony[0].streak) == (
        2,
        0,
    )


def check_invariants(evening, here, before):
    lobby = evening.session.lobby
    assert sorted(person.name for person in lobby.people) == sorted(here)
    held = [person.badge for person in lobby.people if person.badge is not None]
    assert len(held) == len(set(held)) == min(4, len(here))
    assert all(badges(evening)[name] is not None for name in here[:4])
    assert len({person.colour for person in lobby.seats}) == len(lobby.seats) <= 4
    assert not any(person.streak for person in lobby.balcony)
    stayed = [p.name for p in before.balcony if p.name in balcony(evening)]
    # Those who lost were queued when the round ended, ahead of anyone who signed in after that.
    losers = {p.name for p in before.seats if before.phase is Phase.OVER} - set(stayed)
    line = [name for name in balcony(evening) if name not in losers]
    assert line[: len(stayed)] == stayed
    if lobby.phase in (Phase.GATHERING, Phase.COUNT_IN):
        assert len(lobby.seats) == min(4, len(here))
        assert (lobby.phase is Phase.COUNT_IN) == (len(here) >= 2)
        assert not any(person.streak for person in lobby.seats[:-1])
        assert (evening.session.round, lobby.ballot) == (None, None)
        return
    view = evening.session.round.view(PUBLIC)
    assert view.size == 5 + 2 * len(lobby.seats)
    assert (view.result, view.result is None) == (lobby.result, lobby.phase is Phase.PLAYING)
    assert sorted(lobby.fallen) == [n for n, gang in enumerate(view.gangs) if gang.out]
    if lobby.phase is Phase.PLAYING:
        assert all(p.present or gang.out for p, gang in zip(lobby.seats, view.gangs, strict=True))
        assert evening.unshown() or evening.viewer in (PUBLIC, view.to_move, EVERYTHING)


def stir(rng, evening, here):
    name, lobby = rng.choice("ABCDEFGH"), evening.session.lobby
    match rng.choices(range(10), (5, 2, 2, 2, 6, 6, 3, 6, 1, 2))[0]:
        case 0:
            here.append(evening.session.sign_in(name, rng.choice([None, 0, 3])))
        case 1:
            evening.session.sign_out(name)
            here.remove(name)
        case 2:
            evening.session.resign(name)
        case 3:
            evening.session.call_vote(rng.choice(list(Motion)))
        case 4:
            voter = rng.choice(lobby.ballot.voters).name if lobby.ballot else name
            evening.session.vote(voter, rng.random() < 0.9)
        case 5:
            watch(evening)
            evening.look(True)
            evening.play(rng.choice(evening.actions() or [PASS]))
        case 6:
            evening.session.move_on()
        case 7:
            for _ in range(8):
                evening.tick(4)
            watch(evening)
        case 8:
            evening.session.take_back()
        case 9:
            evening.session.resume() if lobby.paused or rng.random() < 0.8 else evening.tick(600)


def test_the_lobby_keeps_its_invariants_under_random_evenings():
    seen = Counter()
    for seed in range(12):
        rng, here = random.Random(seed), []
        house = {"take_backs": True, "streak_limit": rng.choice([None, 2])}
        evening = gathered("", rng.choice(list(Secrecy)), **house)
        for _ in range(700):
            before = evening.session.lobby
            try:
                stir(rng, evening, here)
            except RefusedError:
                assert evening.session.lobby == before
            check_invariants(evening, here, before)
            result = evening.session.lobby.result
            seen[evening.session.lobby.phase, result and result.winner is None] += 1
    assert len(seen) == 5, seen


def test_those_said_to_be_coming_down_are_those_who_sit_down():
    rng, evening, checked = random.Random(2), evenings.new_evening(2), 0
    evening.set_rules(HouseRules(turn_limit=4, streak_limit=2), Secrecy.OPEN)
    for level in ("easy", "normal", "hard"):
        evening.session.add_bot(level)
    for _ in range(400):
        if evening.session.lobby.phase is Phase.OVER:
            waiting, said = (
                {person.name for person in evening.session.lobby.balcony},
                evening.session.coming_down(),
            )
            evening.session.move_on()
            assert set(said) == waiting & {person.name for person in evening.session.lobby.seats}
            checked += bool(said)
        evenings.anything(evening, rng)
    assert checked > 10
