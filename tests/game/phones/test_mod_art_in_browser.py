"""A phone shows a mod's PNG art, and the text in its drawings."""

import io

from PIL import Image

from game.phones.screens.drawings import Drawings
from resources import art
from tests.game.mods.test_sharing import folder_of, png
from tests.game.phones.hosts import until
from tests.modding import start

LETTER = """<svg viewBox="900 900 800 800">
  <text x="900" y="1600" font-size="800" fill="lime">H</text></svg>"""
SHOW = """async (path) => {
  const image = Object.assign(new Image(100, 100), { src: path, id: "shown" });
  await image.decode();
  document.body.replaceChildren(image);
}"""


def test_a_png_and_text_are_drawn(running, phones, tmp_path):
    start(folder_of(tmp_path / "x", {"art/photo.png": png(8, 8), "art/letter.svg": LETTER}))
    page = phones.join(running.host.link(), "Ann")
    for name in ("x:photo", "x:letter"):
        path = Drawings().svg(art.source(name)).path
        assert until(lambda path=path: page.evaluate("async p => (await fetch(p)).ok", path))
        page.evaluate(SHOW, path)
        shown = Image.open(io.BytesIO(page.locator("#shown").screenshot())).convert("RGB")
        assert list(shown.getdata()).count((0, 255, 0)) > 500
