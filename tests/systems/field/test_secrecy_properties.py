"""What a viewer cannot see changes nothing that they are shown, offered or told."""

from hypothesis import given
from hypothesis import strategies as st

from components.actions import Action
from components.events import Bumped, Died
from components.field import FULL_GANG
from components.tiles import tile
from components.world import EVERYTHING, PUBLIC
from systems.field.round import Round
from tests.fields import other_secrets
from tests.systems.field.strategies import crowded_positions, draw_action, luck, seeded


def any_actions(luck, *positions):
    """Legal or not, and mostly about tiles where someone stands or hides."""
    size = positions[0].size
    tiles = sorted({at for position in positions for at in position.caps()})
    tiles += [tile(luck.randrange(size), luck.randrange(size)) for _ in range(4)]
    for origin in tiles:
        yield Action("drop", None, origin)
        yield Action("deploy", luck.choice(FULL_GANG)[0], None, origin)
        for target in luck.sample(tiles, 3):
            yield Action(luck.choice(("step", "tunnel")), None, origin, target)


@seeded
@given(crowded_positions, luck, st.booleans())
def test_secrets_change_no_view_offer_or_refusal(position, luck, blind):
    viewer = PUBLIC if blind else position.to_move
    disguised = other_secrets(luck, position, viewer)
    one, other = Round(position), Round(disguised)
    assert one.view(viewer) == other.view(viewer)
    assert one.actions(blind=blind) == other.actions(blind=blind)
    for action in any_actions(luck, position, disguised):
        assert one.why_refused(action, blind=blind) == other.why_refused(action, blind=blind)


@seeded
@given(crowded_positions, st.data())
def test_no_view_shows_a_secret_and_no_event_names_a_hiding_place(position, data):
    round_, gangs = Round(position), range(len(position.gangs))
    while round_.result is None and round_.depth < 6:
        # Bumps are rare by chance, so one is often chosen on purpose.
        bumps = [action for action in round_.actions() if action.target in round_.position().caps()]
        bumping = bumps and data.draw(st.booleans())
        round_.play(bumps[0] if bumping else draw_action(data, round_))
        for viewer in (PUBLIC, *gangs):
            for beat in round_.beats(viewer):
                check_view(beat.view, viewer)
                for event in beat.events:
                    check_event(event, round_.view(EVERYTHING), viewer)


def check_view(view, viewer):
    for gang, seen in enumerate(view.gangs):
        assert not any(cap.role for cap in seen.mushrooms if view.ground(cap.at) == "m")
        if gang != viewer:
            assert "g" not in [view.ground(cap.at) for cap in seen.mushrooms]
            assert "m" not in map(view.ground, seen.traps)


def check_event(event, position, viewer):
    """Deaths are public wherever they happen, and a gang is told all about itself."""
    if isinstance(event, Died) or getattr(event, "gang", viewer) == viewer:
        return
    assert not isinstance(event, Bumped)
    tiles = [getattr(event, name) for name in ("at", "origin", "target") if hasattr(event, name)]
    assert "g" not in map(position.ground, tiles)
