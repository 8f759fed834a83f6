"""The page in Chromium: getting in, waiting on the balcony, and coming back after trouble."""

import pytest

from components.lobby import Motion, Person, Phase
from game.phones.big_screen import BigScreen
from game.phones.news import Reacted
from game.session.table.session import TableSession
from tests.game.phones.browsers import SIDEWAYS, UPRIGHT
from tests.game.phones.hosts import RunningHost, until
from tests.tables import written

UNLABELLED = """() => [...document.querySelectorAll("button, input, [role=button]")]
  .filter((it) => !(it.ariaLabel || it.textContent.trim() || it.labels?.length))
  .map((it) => it.outerHTML)"""
SPILLS_SIDEWAYS = "document.documentElement.scrollWidth > innerWidth"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).tap()


def sign_in(running, *names):
    with running.between_frames():
        for name in names:
            running.party.sign_in(name)


def test_a_typed_code_and_a_name_get_a_guest_in_and_each_slip_is_explained(running, phones):
    sign_in(running, "Ann")
    address, _, code = running.host.link().partition("#")
    page = phones.open(address)
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.get_by_label("Room code").fill("BBB")
    press(page, "Enter")
    page.get_by_text("not this room’s code").wait_for()
    page.get_by_label("Room code").fill(f" {code[:3]} {code[3:]}".lower())
    press(page, "Enter")
    page.get_by_label("Name", exact=True).fill("ann")
    page.keyboard.press("Enter")
    page.get_by_text("Ann is already here").wait_for()
    assert page.evaluate(UNLABELLED) == []
    page.get_by_label("Name", exact=True).fill("Zoë")
    page.get_by_label("Badge 3").tap()
    sign_in(running, "Cy")  # somebody else joining must not disturb the form
    page.get_by_role("button", name="Join").dblclick()
    page.get_by_text("You have a seat").wait_for()
    people = running.party.lobby.people
    assert [(it.name, it.badge) for it in people] == [("Ann", 0), ("Cy", 1), ("Zoë", 2)]
    assert all(url.startswith(address) for url in fetched)


@pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS], ids=["upright", "sideways"])
def test_the_balcony_backs_a_gang_cheers_and_leaves(running, phones, size):
    sign_in(running, "Wwwwwwww", "Bo", "Cy", "Di")
    page = phones.join(running.host.link(), "Eve", size)
    page.get_by_text("You’re next in line").wait_for()
    press(page, "Back Bo")
    page.get_by_text("Your pick").wait_for()
    assert running.party.lobby.balcony[0].backing == "Bo"
    press(page, "Cheer")
    until(lambda: Reacted("Eve", "cheer") in running.host.room.news)
    assert (page.evaluate(UNLABELLED), page.evaluate(SPILLS_SIDEWAYS)) == ([], False)
    for name in ("Menu", "Leave the party", "Leave the party"):
        press(page, name)
    page.get_by_label("Name", exact=True).wait_for()
    assert running.party.lobby.balcony == ()


def test_a_phone_buzzes_when_it_is_wanted_and_votes(running, phones):
    sign_in(running, "Ann")
    page = phones.join(running.host.link(), "Bo")
    page.evaluate("window.buzzes = 0; navigator.vibrate = () => (window.buzzes += 1); 0")
    with running.between_frames():
        running.party.move_on()
        running.party.call_vote(Motion.DRAW)
        running.party.vote("Ann", True)
    press(page, "Yes")
    until(lambda: running.party.lobby.phase is Phase.OVER)
    assert page.evaluate("window.buzzes") == 1


def test_a_seat_comes_back_after_a_reload_lost_wifi_and_a_restart(tmp_path, phones):
    running = RunningHost(tmp_path)
    try:
        page = phones.join(running.host.link(), "Ann")
        latecomer = phones.open(running.host.link())
        latecomer.get_by_label("Name", exact=True).fill("Di")
        page.reload()
        page.get_by_text("You have a seat").wait_for()
        page.context.set_offline(True)
        page.get_by_text("Looking for the big screen").wait_for()
        sign_in(running, "Bo")
        page.context.set_offline(False)
        page.get_by_text("Bo", exact=True).wait_for()
        page.get_by_text("Looking for the big screen").wait_for(state="hidden")
    finally:
        running.close()
    running.party.sign_in("Cy")
    running = RunningHost(tmp_path, running.party)
    try:
        page.get_by_text("Cy", exact=True).wait_for()
        assert running.host.room.guests.holders() == {"Ann"}
        until(lambda: sum(it.present for it in list(running.host.room.guests.by_key.values())) == 2)
        latecomer.get_by_role("button", name="Join").tap()
        page.get_by_text("Di", exact=True).wait_for()
    finally:
        running.close()


def test_a_request_that_is_never_answered_does_not_hold_the_page_up(running, phones):
    """iOS drops a locked phone's connections without a word."""
    page, swallowed = phones.join(running.host.link(), "Ann"), []
    page.route("**/state", lambda route: swallowed.append(route))
    until(lambda: len(swallowed) >= 3, lambda: page.wait_for_timeout(50))
    sign_in(running, "Bo")
    page.route("**/state", lambda route: route.continue_())
    page.get_by_text("Bo", exact=True).wait_for()


def test_an_invitation_moves_a_seat_to_another_phone(running, phones):
    old = phones.join(running.host.link(), "Ann")
    with running.between_frames():
        link = running.host.link(running.host.room.guests.invite("Ann"))
    phones.open(link).get_by_text("You have a seat").wait_for()
    old.get_by_label("Room code").wait_for()


# Each page runs its own `Link` over a `fetch` that loses requests and replies, and answers each
# question with a seeded choice. Retries come sooner than they do on a phone, to save time.
PLAY_OVER_A_BAD_NETWORK = """async (seed) => {
  const luck = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const [realFetch, realInterval] = [window.fetch, window.setInterval];
  Object.assign(window, { drops: 0, meant: [], refusals: [] });
  window.setInterval = (tick, ms) => realInterval(tick, ms / 10);
  window.fetch = async (path, options) => {
    const fate = luck();
    if (fate < 0.4) return realFetch(path, options);
    window.drops += path === "/command";
    if (fate < 0.55) throw new TypeError("The request was lost.");
    if (fate < 0.7) {
      setTimeout(() => realFetch(path, { ...options, signal: null }), 400 * luck());
      throw new TypeError("The request will arrive late.");
    }
    await realFetch(path, options);
    throw new TypeError("The reply was lost.");
  };
  const { Link } = await import("/link.js");
  const answered = new Set();
  const link = new Link({
    clock() {}, words() {}, online() {}, shutOut() {},
    async state({ question }) {
      if (!question || answered.has(question.ticket) || window.enough) return;
      answered.add(question.ticket);
      const answer = Math.floor(luck() * 3);
      window.meant.push(answer);
      const { refusal } = await link.send({ do: "choose", ticket: question.ticket, answer });
      if (refusal) window.refusals.push(refusal);
    },
  });
  link.follow();
}"""
ENDLESS = written(
    *((f"turn starts: score {n} points", {"may": f"Take {n}"}) for n in (1, 2, 3)),
    head='version = 1\nname = "Endless"\ngoal = "you have at least 1 Gem"\nturns = "all together"',
)


@pytest.mark.slow
def test_no_move_is_lost_or_doubled_in_a_thousand_disconnections(running, phones):
    names = ("Ann", "Bo", "Cy")
    pages = [phones.join(running.host.link(), name) for name in names]
    with running.between_frames():
        table = TableSession.new(ENDLESS, [Person(it, None) for it in names], [None] * 3, 1)
        table.ask_at_once()
        running.screen = BigScreen(running.party, at_party=False, table=table)
        running.host.update(0, running.screen)
        table.seat_of(0).submit(table.seat_of(0).asked().answers[0], table.seat_of(0).version)
    for seed, page in enumerate(pages, 1):
        page.goto(f"http://{running.host.address}/words.json")  # the site, with no page running
        page.evaluate(PLAY_OVER_A_BAD_NETWORK, seed * 1_000_003)

    def from_pages(name):
        return [page.evaluate(f"window.{name}") for page in pages]

    def played():
        with running.between_frames():
            _, moves = table.replay().play_through()
        chosen = [it for it in moves if it.was_a_choice]
        return [[it.answer.rule for it in chosen if it.question.seat == n] for n in range(3)]

    until(lambda: sum(from_pages("drops")) >= 1000, lambda: pages[0].wait_for_timeout(200), 400)
    from_pages("enough = true")
    meant = from_pages("meant")
    until(lambda: sum(map(len, played())) >= sum(map(len, meant)))
    pages[0].wait_for_timeout(500)  # for the requests that arrive late
    assert (played(), from_pages("refusals")) == (meant, [[]] * 3)
