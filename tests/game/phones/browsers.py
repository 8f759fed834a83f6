"""Opens the page in Chromium as a phone would: small, by touch, and with no secure context."""

import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

UPRIGHT, SIDEWAYS = {"width": 360, "height": 640}, {"width": 640, "height": 360}
PATIENCE_MS = 60_000
# The first is Chromium without its own interface, and runs these tests in half the time.
PROGRAMS = ("chromium-headless-shell", "chromium", "google-chrome")
both_ways = pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS], ids=["upright", "sideways"])
expect.set_options(timeout=PATIENCE_MS)

# Names every control of the screen that is unlabelled, or has less than 40 px in sight.
BAD_CONTROLS = """async () => {
  const ending = document.getAnimations().filter((it) =>
    it.timeline === document.timeline && it.effect.getTiming().iterations === 1);
  await Promise.allSettled(ending.map((it) => it.finished));
  return [...document.querySelectorAll("main button")].filter((button) => {
    const { left, top, right, width, height } = button.getBoundingClientRect();
    const spots = [[left + width / 2, top + 2], [left + width / 2, top + 38]];
    spots.push([left + 2, top + 20], [right - 2, top + 20]);
    const seen = spots.every((spot) => button.contains(document.elementFromPoint(...spot)));
    const label = button.ariaLabel || button.textContent;
    return width > 0 && !(seen && label && Math.min(width, height) >= 40);
  }).map((button) => button.outerHTML);
}"""

# Loopback counts as secure, and a phone's Wi-Fi does not. WebSockets go too, as they can fail.
WITHOUT_SECURE_FEATURES = """
delete Crypto.prototype.randomUUID;
delete Crypto.prototype.subtle;
for (const name of ["wakeLock", "serviceWorker", "clipboard", "locks", "storage", "share"]) {
  delete Navigator.prototype[name];
}
for (const name of ["caches", "Notification", "WebSocket"]) delete window[name];
Object.defineProperty(window, "isSecureContext", { value: false });
"""
_NO_OTHER_HOSTS = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


class Phones:
    """Opens pages that share nothing, and notes whatever goes wrong in any of them."""

    def __init__(self, browser):
        self.browser, self.faults = browser, []

    def open(self, link, size=UPRIGHT, **options):
        """Motion is reduced unless a test asks for it, since drawing it takes most of the time."""
        options = {"reduced_motion": "reduce"} | options
        context = self.browser.new_context(viewport=size, has_touch=True, is_mobile=True, **options)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(WITHOUT_SECURE_FEATURES)
        page = context.new_page()
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._note_broken_policy)
        page.on("response", lambda it: it.status == 404 and self.faults.append(f"no {it.url}"))
        page.goto(link)
        return page

    def join(self, link, name, size=UPRIGHT, **options):
        """Sign in. Something else must be running the host's frames meanwhile."""
        page = self.open(link, size, **options)
        page.get_by_label("Name", exact=True).fill(name)
        page.get_by_role("button", name="Join").tap()
        page.get_by_role("button", name="Menu").wait_for()
        return page

    def _note_broken_policy(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)


@contextmanager
def chromium():
    if (program := next(filter(None, map(shutil.which, PROGRAMS)), None)) is None:
        pytest.skip("The page's tests need Chromium or Chrome on the PATH.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=[_NO_OTHER_HOSTS])
        yield browser
        browser.close()


@contextmanager
def phones_in(browser):
    """Fail if any page raises an error, breaks the content policy or asks for a missing file."""
    phones = Phones(browser)
    try:
        yield phones
    finally:
        for context in browser.contexts:
            context.close()
    assert phones.faults == []
