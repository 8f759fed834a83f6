"""A view as things that can move. `settle` rebuilds them all, so skipping ahead is always safe."""

import math
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from components.extras import MUSHROOM, THING, Part
from components.field import GRASS, HOLE
from components.tiles import Tile, tiles_of, tiles_with
from components.views import Group, View
from game.desktop.field.drawing import ground
from game.desktop.field.drawing.mushrooms import MushroomSprite
from game.desktop.field.drawing.tile_grid import TileGrid
from game.desktop.figures.callouts import Callout, draw_callouts
from game.desktop.figures.threads import draw_aura, draw_thread, draw_web_size
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.debris import Debris
from game.desktop.render.particles import Particles
from resources.art import exists

GROW_SECONDS = 0.22


@dataclass(slots=True)
class Prop:
    """A trap, a patch, a home, or something of a mod's."""

    art: str
    gang: int
    x: float
    y: float
    scale: float = 1
    alpha: float = 1
    stretch: float = 1
    angle: float = 0
    lift: float = 0  # in tiles


@dataclass(slots=True)
class Tuft:
    rustle: float = 0


def _owner(parts: tuple[Part, ...], gangs: int) -> int:
    """A mod's thing with a `gang` is drawn in that gang's colours."""
    named = (dict(part.values).get("gang") for part in parts)
    return next((gang for gang in named if gang in range(gangs)), None) or 0


class FieldStage:
    def __init__(self, box: Box, view: View, colours: Sequence[int]) -> None:
        self.grid = TileGrid(box, view.size)
        self.colours = tuple(colours)
        self.view = view
        self.groups: Sequence[Group] = ()
        self.actors: dict[Tile, MushroomSprite] = {}
        self.props: dict[tuple[str, Tile, int], Prop] = {}
        self.flourishes: list[Prop] = []  # pictures that a mod's event is playing
        self._badges: list[tuple[Tile, str, int]] = []  # mods' components on mushrooms
        self.tufts = {at: Tuft() for at in tiles_with(view.terrain, GRASS)}
        self.callouts: list[Callout] = []
        self.mood = ""  # the balcony's
        self.calm = False
        self.particles = Particles(self.grid.tile)
        self.private_particles = Particles(self.grid.tile)  # gone when the viewer changes
        self.debris = Debris(self.grid.tile)
        self._grown: dict[tuple[Tile, Tile], float] = {}

    @property
    def restless(self) -> bool:
        bursts = self.particles.bursts or self.private_particles.bursts
        return bool(bursts or self.debris.heaps or self._grown)

    def settle(self, view: View, groups: Sequence[Group]) -> None:
        self.view, self.groups = view, groups
        self.actors = {}
        for at, (gang, cap) in view.caps().items():
            self.cast(at, gang, cap.role).snare = cap.frozen
        self.props = {}
        for gang, its in enumerate(view.gangs):
            for at, whole in ground.blocks(its.homes):
                self.place("home-block" if whole else "home-tile", at, gang)
        for art, field in (("patch", "patches"), ("trap", "traps")):
            for gang, its in enumerate(view.gangs):
                for at in getattr(its, field):
                    self.place(art, at, gang)
        self.flourishes, self._badges = [], []
        for (on, tile, owner), parts in view.extras or ():
            drawn = [part.kind for part in parts if exists(part.kind)]
            for kind in drawn or ["icon/plug"] * (on == THING):
                if tile is not None and on == MUSHROOM:
                    self._badges.append((tile, kind, owner or 0))
                elif tile is not None:
                    gang = _owner(parts, len(view.gangs)) if owner is None else owner
                    self.props[kind, tile, gang] = Prop(kind, gang, *self.grid.centre(tile))

    def grow(self, before: Sequence[Group], after: Sequence[Group]) -> None:
        old = {link for group in before for link in group.links}
        self._grown |= {link: 0 for group in after for link in group.links if link not in old}

    def cast(self, at: Tile, gang: int, role: str | None) -> MushroomSprite:
        self.actors[at] = MushroomSprite(at, self.colours[gang], role, *self.grid.centre(at))
        return self.actors[at]

    def place(self, art: str, at: Tile, gang: int) -> Prop:
        (x, y), shift = self.grid.centre(at), self.grid.tile / 2 * (art == "home-block")
        self.props[art, at, gang] = Prop(f"piece/{art}", gang, x + shift, y - shift)
        return self.props[art, at, gang]

    def update(self, seconds: float) -> None:
        for effects in (self.particles, self.private_particles, self.debris):
            effects.update(seconds)
        more = seconds / GROW_SECONDS
        self._grown = {link: had + more for link, had in self._grown.items() if had + more < 1}

    def sweep(self) -> None:
        self.update(60)

    def draw(
        self,
        canvas: Canvas,
        time: float,
        *,
        underfoot: Callable[[], None] = lambda: None,
        groups: Sequence[Group] | None = None,
        ghost: MushroomSprite | None = None,
        leaving: Tile | None = None,
        scared: Collection[Tile] = (),
    ) -> None:
        """A preview lays its own `groups` and a `ghost` of the mushroom that is `leaving`."""
        grid, groups = self.grid, self.groups if groups is None else groups
        canvas.layer()
        ground.draw_floor(canvas, grid, self.view.terrain, time)
        for prop in self.props.values():
            self._draw_prop(canvas, prop)
        for at, tuft in self.tufts.items():
            ground.draw_grass(canvas, grid, at, "back", time, tuft.rustle)
        canvas.layer()
        underfoot()
        self._draw_threads(canvas, groups, time)
        canvas.layer()
        cast = [replace(a, alpha=0.4) if a.at == leaving else a for a in self.actors.values()]
        cast += [ghost] if ghost else []
        for actor in sorted(cast, key=lambda actor: (actor.y + actor.lift * grid.tile, actor.x)):
            actor.draw(canvas, grid.tile, time, self.calm, "scared" if actor.at in scared else "")
        for at, tuft in self.tufts.items():
            ground.draw_grass(canvas, grid, at, "front", time, tuft.rustle)
        canvas.layer()
        self._draw_hidden_underfoot(canvas, {a.at for a in cast if a.at != leaving})
        for at, colour, strength in self._webbed(groups):
            draw_web_size(canvas, grid.tile, grid.centre(at), colour, strength)

    def draw_effects(self, canvas: Canvas) -> None:
        canvas.layer()
        if not self.calm:
            for effects in (self.debris, self.particles, self.private_particles):
                effects.draw(canvas)
            for prop in self.flourishes:
                self._draw_prop(canvas, prop)
        draw_callouts(canvas, self.callouts, self.grid.box.inset(4))

    def _draw_prop(self, canvas: Canvas, prop: Prop) -> None:
        tile, stretch = self.grid.tile, max(0.1, prop.stretch)
        look = (prop.art, prop.x, prop.y - prop.lift * tile, tile, self.colours[prop.gang])
        across, down = prop.scale / stretch, prop.scale * stretch
        canvas.art(*look, sx=across, sy=down, angle=prop.angle, alpha=prop.alpha)

    def _draw_hidden_underfoot(self, canvas: Canvas, taken: Collection[Tile]) -> None:
        """A mushroom covers what it stands on, so that peeps out at its side."""
        grid, things = self.grid, dict[Tile, list[tuple[str, int]]]()
        for (art, at, gang), prop in self.props.items():
            if not art.startswith("home") and prop.scale >= 1:
                things.setdefault(at, []).append((prop.art, self.colours[gang]))
        for at, art, gang in self._badges:
            things.setdefault(at, []).append((art, self.colours[gang]))
        for at in sorted(taken):
            under = [("ground/hole-0", 0)] * (self.view.ground(at) == HOLE) + things.get(at, [])[:3]
            for number, (art, colour) in enumerate(under if self._rooted(at) > 0.5 else ()):
                x, y = grid.centre(at)
                x, y = x + grid.tile * 0.34, y + grid.tile * (0.34 - 0.32 * number)
                canvas.art(art, x, y, grid.tile * 0.52, colour)

    def _rooted(self, at: Tile) -> float:
        """From 1 down to 0, as the mushroom on a tile leaves it."""
        actor = self.actors.get(at)
        if actor is None:
            return 1
        away = math.dist((actor.x, actor.y), self.grid.centre(at)) / self.grid.tile
        return max(0, min(actor.alpha, actor.scale, 1 - away * 1.5, 1))

    def _webbed(self, groups: Sequence[Group]) -> Iterator[tuple[Tile, int, int]]:
        """Each once, though a mod may put it in several webs."""
        webs = {at: g for g in reversed(groups) if g.strength for at in tiles_of(g.members)}
        for at, group in webs.items():
            if self._rooted(at) > 0.5:
                yield at, self.colours[group.gang], group.strength

    def _draw_threads(self, canvas: Canvas, groups: Sequence[Group], time: float) -> None:
        grid = self.grid
        for at, colour, _ in self._webbed(groups):
            draw_aura(canvas, grid.tile, grid.centre(at), colour, time)
        for group in groups:
            for link in group.links:
                loose, firm = sorted(link, key=self._rooted)
                grown = self._grown.get(link, 1) * self._rooted(loose)
                ends, colour = (grid.centre(firm), grid.centre(loose)), self.colours[group.gang]
                draw_thread(canvas, grid.tile, ends, colour, group.strength, time, grown)
