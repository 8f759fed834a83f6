"""The page keeps its link to the host through other tabs, and through its own faults."""

from tests.game.phones.hosts import until


def test_an_old_tab_that_is_shut_out_takes_up_a_newer_tabs_seat(running, phones):
    old, newer = (phones.join(running.host.link(), name) for name in ("Ann", "Bo"))
    token = newer.evaluate("localStorage.token")
    old.evaluate("(token) => { localStorage.token = token; }", token)  # as if they shared a phone
    with running.between_frames():
        running.host.room.guests.remove("Ann")
    old.locator("header").get_by_text("Bo").wait_for(timeout=15_000)
    assert old.evaluate("localStorage.token") == token


def test_a_state_that_cannot_be_drawn_does_not_stop_the_next(running, phones):
    page = phones.join(running.host.link(), "Ann")
    page.evaluate("""() => { document.body.classList.toggle = () => {
      delete document.body.classList.toggle;
      throw new Error("This fails once.");
    }; }""")
    with running.between_frames():
        running.party.sign_in("Bo")
    until(lambda: phones.faults, lambda: page.wait_for_timeout(50))
    assert phones.faults.pop() == "This fails once."
    with running.between_frames():
        running.party.sign_in("Cy")
    page.get_by_text("Cy", exact=True).wait_for(timeout=15_000)
