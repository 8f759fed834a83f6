"""Plays a table game's answers on the page, by the taps that a person would make."""

from tests.game.phones.hosts import until

_LOOK_MS = 10
_FETCH_STATE = """async () => {
  const body = JSON.stringify({ token: localStorage.getItem("token") });
  const headers = { "Content-Type": "application/json" };
  return (await (await fetch("/state", { method: "POST", headers, body })).json()).state;
}"""


def play_answer(page, number):
    """Play the answer with this index in `seat.asked().answers`, and wait until the host has it."""

    def step():
        page.wait_for_timeout(_LOOK_MS)

    step()
    state = until(lambda: _state_being_asked(page), step)
    question, ticket = state["table"]["question"], _ticket(state)
    screen = page.locator("main.table")
    shortcuts = [name for name in ("go", "skip") if (question[name] or {}).get("answer") == number]
    if shortcuts:
        last = screen.locator(f"button.{shortcuts[0]}")
    else:
        _select(screen, question["answers"][number])
        last = screen.locator("button.play")
    until(last.is_enabled, step)
    last.tap()
    until(lambda: _ticket(page.evaluate(_FETCH_STATE)) != ticket, step)


def _select(screen, answer):
    if (clear := screen.get_by_role("button", name="Start again", disabled=False)).count():
        clear.tap()
    while (kept := screen.locator('.dice [aria-pressed="true"]')).count():
        kept.first.tap()
    if answer["rule"] is not None:
        screen.locator(f'[data-rule="{answer["rule"]}"]').tap()
    for target in answer["targets"]:
        screen.locator(f'[data-target="{target}"][aria-pressed="false"]').first.tap()


def _state_being_asked(page):
    """Return the server's state, once the page is showing that state's question."""
    shown = page.evaluate("document.querySelector('main.table')?.dataset.ticket")
    state = shown and page.evaluate(_FETCH_STATE)
    return state if state and _ticket(state) == shown else None


def _ticket(state):
    return ((state or {}).get("question") or {}).get("ticket")
