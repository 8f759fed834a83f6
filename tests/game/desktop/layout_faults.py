"""Finds text that is clipped, crushed, too small or on top of other text."""

import itertools

from game.desktop.render.boxes import PAGE
from resources import lettering

WIDEST = sorted("WMЖШЩЮΜ語あ", key=lettering.width)[-3:]
CROWD = [WIDEST[-1] * 4 + "".join(end) for end in itertools.product(WIDEST[::-1], repeat=4)][:34]


def faults(driver):
    scene, names, largest = driver.scene, [], driver.app.settings.largest_text
    driver.app.compose()  # a lost focus composes it twice
    scene.add = lambda name, control: names.append(name) or type(scene).add(scene, name, control)
    labels = driver.app.compose().labels
    del scene.add
    if len(set(names)) < len(names):
        yield f"two controls have one name: {names}"
    controls = [
        c.box for name, c in driver.scene.controls.items() if name not in ("board", "reveal")
    ]
    for label in labels:
        box, named = label.box, CROWD[0][:4] in label.text
        if label.spills or box.kept_in(PAGE) != box:
            yield f"clipped: {label.text}"
        tightest = 0.999 if largest else 0.7 if named else 0.9
        if label.size < (22 if largest else 16) or label.squeeze < tightest:
            yield f"crushed to {label.size} x {label.squeeze:.2f}: {label.text}"
        afloat = label.text == driver.app.notices.text  # on a panel of its own, over everything
        if not afloat and any(max(box.gaps(c)) < -1 and box.kept_in(c) != box for c in controls):
            yield f"across a button's edge: {label.text}"
    for one, other in itertools.combinations(labels, 2):
        if max(one.box.gaps(other.box)) < -0.5:
            yield f"overlap: {one.text} / {other.text}"
