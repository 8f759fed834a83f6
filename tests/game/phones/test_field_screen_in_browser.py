"""The field's screen in Chromium, played by touch."""

from dataclasses import replace

from playwright.sync_api import expect

from game.base.running_mods import running as running_mods
from game.rounds.history import RoundHistory
from levels.diagram import diagram
from tests import modding
from tests.fields import at
from tests.game.phones.browsers import BAD_CONTROLS, both_ways
from tests.game.phones.field_taps import play_move, tile_on
from tests.game.phones.hosts import until

FINGER_PIXELS = 40
WORDS_OUT_OF_SIGHT = """() => {
  const words = document.querySelector(".controls .text");
  return words.scrollHeight - words.clientHeight;
}"""

SKIRMISH = """
8 | .    .    .    .    oS0  .    o
7 | .    .    L2   .    .    .    .
6 | .    .    .    .    .    gS1  .
5 | .    .    T1   .    .    .    L3
4 | S0   .    .    .    .    .    .
3 | .    mL0  .    .    .    .    L1
    b    c    d    e    f    g    h
"""


def sit_down(running, phones, picture=SKIRMISH, **options):
    """Return the page of Ann, who is to move on the largest field, and the round."""
    page = phones.join(running.host.link(), "Ann", **options)
    party = running.party
    with running.between_frames():
        for name in ("Bo", "Cy", "Di"):
            party.sign_in(name)
        party.move_on()
        position = diagram(picture, size=13, gangs=4)
        party.replace_round(RoundHistory(position, party.round.options, running_mods()))
    page.get_by_role("heading", name="Your turn").wait_for()
    return page, party.round


@both_ways
def test_one_tap_previews_a_move_and_a_second_plays_it(running, phones, size):
    page, history = sit_down(running, phones, size=size)
    assert page.evaluate(BAD_CONTROLS) == []
    tile_on(page, at("b4")).tap()
    target = tile_on(page, at("c4"))
    assert target.bounding_box()["width"] >= FINGER_PIXELS
    target.tap()
    expect(page.locator(".controls .text")).to_contain_text("Takes d5")
    assert page.evaluate(BAD_CONTROLS) == []
    assert page.evaluate(WORDS_OUT_OF_SIGHT) == 0
    assert history.moves == []
    target.tap()
    assert until(lambda: history.moves) == ["step b4 c4"]
    expect(page.get_by_role("heading", name="Bo’s turn")).to_be_visible()
    expect(page.get_by_role("button", name="Pass", exact=True)).to_be_hidden()


def test_a_double_tap_on_pass_does_not_give_up_the_turn(running, phones):
    page, history = sit_down(running, phones)
    box = page.get_by_role("button", name="Pass", exact=True).bounding_box()
    middle = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.touchscreen.tap(*middle)
    expect(page.get_by_role("button", name="Yes, pass")).to_be_visible()
    page.touchscreen.tap(*middle)
    expect(page.get_by_role("heading", name="Your turn")).to_be_visible()
    assert history.moves == []


def test_a_move_is_animated(running, phones):
    page, history = sit_down(running, phones, reduced_motion="no-preference")
    page.evaluate("""() => {
      const animate = Element.prototype.animate;
      window.animated = 0;
      Element.prototype.animate = function (...how) {
        window.animated += this.closest(".raised") !== null;
        return animate.apply(this, how);
      };
    }""")
    [action] = (it for it in history.actions(0) if str(it) == "step b4 b3")
    play_move(page, action)
    until(lambda: page.evaluate("window.animated"))
    assert history.moves == ["step b4 b3"]


def test_every_kind_of_move_can_be_tapped_even_those_of_a_mod(running, phones, tmp_path):
    with running.between_frames():
        modding.start(modding.one_file(tmp_path, "sink", modding.SINK))
        running.party.set_house(replace(running.party.house, take_backs=True))
    page, history = sit_down(running, phones)
    tried = set()
    for _ in range(8):
        with running.between_frames():
            action = next(it for it in history.actions(0) if it.verb.rstrip("0123") not in tried)
        tried.add(action.verb.rstrip("0123"))
        page.get_by_role("heading", name="Your turn").wait_for()
        play_move(page, action)
        until(lambda: history.moves)
        assert history.moves == [str(action)]
        page.get_by_role("heading", name="Bo’s turn").wait_for()
        with running.between_frames():
            running.party.take_back()
    assert tried >= {"deploy", "step", "tunnel", "drop", "pass"}
    assert tried >= {"sink:wish", "sink:mark", "sink:sow"}
