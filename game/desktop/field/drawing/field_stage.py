"""Turns a view of the field into sprites that animations can move."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace

from components.field import GRASS, HOLE
from components.tiles import Tile, tiles_with
from components.views import Group, View
from game.desktop.field.drawing import ground
from game.desktop.field.drawing.dusk_layer import DuskLayer
from game.desktop.field.drawing.mod_overlays import draw_fog, draw_numbers
from game.desktop.field.drawing.mushrooms import MushroomSprite
from game.desktop.field.drawing.mycelium import Mycelium
from game.desktop.field.drawing.tile_grid import TileGrid
from game.desktop.figures.callouts import Callout, draw_callouts
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.debris import Debris
from game.desktop.render.particles import Particles
from game.rounds.field_art import (
    HOME_SHIFTS,
    Placed,
    badges_in,
    mods_things_in,
    pieces_in,
    team_emblem,
)
from game.rounds.mod_marks import fog_in, numbers_in

GROW_SECONDS = 0.22  # for a new thread
_LONGER_THAN_ANY_EFFECT = 60  # seconds


@dataclass(slots=True)
class PieceSprite:
    """The picture of a trap, a patch, a home, or something of a mod's."""

    art: str
    gang: int
    x: float
    y: float
    scale: float = 1
    alpha: float = 1
    stretch: float = 1
    angle: float = 0
    lift: float = 0  # in tiles
    is_home: bool = False  # it is part of the ground, so a mushroom may cover it


@dataclass(slots=True)
class Tuft:
    """The grass on one tile, which shakes when a mushroom brushes it."""

    rustle: float = 0


class FieldStage:
    """Holds and draws the sprites of one field.

    `settle` rebuilds them all from a view, so an animation can always be skipped safely.
    """

    def __init__(self, box: Box, view: View, colours: Sequence[int]) -> None:
        self.colours = tuple(colours)
        self.view = view
        self.groups: Sequence[Group] = ()
        self.mushrooms: dict[Tile, MushroomSprite] = {}
        self.pieces: dict[tuple[str, Tile, int], PieceSprite] = {}
        self.event_sprites: list[PieceSprite] = []  # pictures that a mod's event is playing
        self._badges: list[Placed] = []  # mods' components on mushrooms
        self._fog: dict[Tile, str] = {}
        self._numbers: dict[Tile, str] = {}
        self.tufts = {at: Tuft() for at in tiles_with(view.terrain, GRASS)}
        self.dusk = DuskLayer()
        self.callouts: list[Callout] = []
        self.mood = ""  # how the people on the balcony react to the event that is playing
        self.reduced_motion = False
        self._grown: dict[tuple[Tile, Tile], float] = {}  # each new thread, from 0 to 1
        self._fit_to(box)

    @property
    def restless(self) -> bool:
        """This is true while particles, debris or new threads are still moving."""
        bursts = self.particles.bursts or self.private_particles.bursts
        return bool(bursts or self.debris.heaps or self._grown)

    def move_to(self, box: Box) -> None:
        """Put the field somewhere else on the page. Its particles and debris are dropped."""
        self._fit_to(box)
        self.settle(self.view, self.groups)

    def settle(self, view: View, groups: Sequence[Group]) -> None:
        """Replace every sprite with those of a view, at rest."""
        self.view, self.groups, self.dusk = view, groups, DuskLayer()
        self.mushrooms, self.pieces, self.event_sprites = {}, {}, []
        for at, (gang, cap) in view.caps().items():
            self.add_mushroom(at, gang, cap.role).snare = cap.frozen
        for art, at, gang in pieces_in(view):
            self.add_piece(art, at, gang)
        for art, at, gang in mods_things_in(view):
            self.pieces[art, at, gang] = PieceSprite(art, gang, *self.grid.centre(at))
        self._badges = list(badges_in(view))
        self._fog, self._numbers = fog_in(view), numbers_in(view)

    def grow(self, before: Sequence[Group], after: Sequence[Group]) -> None:
        """Start to grow the threads that are in `after` and were not in `before`."""
        old = {link for group in before for link in group.links}
        self._grown |= {link: 0 for group in after for link in group.links if link not in old}

    def add_mushroom(self, at: Tile, gang: int, role: str | None) -> MushroomSprite:
        sprite = MushroomSprite(at, self.colours[gang], role, *self.grid.centre(at))
        self.mushrooms[at] = sprite
        return sprite

    def add_piece(self, art: str, at: Tile, gang: int) -> PieceSprite:
        x, y = self.grid.centre(at)
        shift = self.grid.tile * HOME_SHIFTS.get(art, 0)
        piece = PieceSprite(f"piece/{art}", gang, x + shift, y - shift, is_home=art in HOME_SHIFTS)
        self.pieces[art, at, gang] = piece
        return piece

    def update(self, seconds: float) -> None:
        for effects in (self.particles, self.private_particles, self.debris):
            effects.update(seconds)
        more = seconds / GROW_SECONDS
        self._grown = {link: had + more for link, had in self._grown.items() if had + more < 1}

    def finish_effects(self) -> None:
        self.update(_LONGER_THAN_ANY_EFFECT)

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
        mycelium = Mycelium(grid, groups, self.colours, self._rooted, self._grown)
        sprites = [
            replace(sprite, alpha=0.4) if sprite.at == leaving else sprite
            for sprite in self.mushrooms.values()
        ]
        if ghost:
            sprites.append(ghost)
        # Grass stands in front of a mushroom in it, and otherwise behind the mycelium.
        trodden = {grid.tile_at(sprite.x, sprite.y) for sprite in sprites}
        canvas.layer()
        ground.draw_floor(canvas, grid, self.view.terrain, time)
        for at, tuft in self.tufts.items():
            ground.draw_grass(canvas, grid, at, "back", time, tuft.rustle)
        self._draw_grass_fronts(canvas, self.tufts.keys() - trodden, time)
        self.dusk.draw_ground(canvas, grid, self.view, 0 if self.reduced_motion else time)
        for piece in self.pieces.values():
            self._draw_piece(canvas, piece)
        draw_fog(canvas, grid, self._fog, 0 if self.reduced_motion else time)
        canvas.layer()
        mycelium.draw_webs(canvas, time)
        underfoot()
        mycelium.draw_threads(canvas, time)
        canvas.layer()
        for sprite in sorted(sprites, key=lambda it: (it.y + it.lift * grid.tile, it.x)):
            face = "scared" if sprite.at in scared else ""
            sprite.draw(canvas, grid.tile, time, self.reduced_motion, face)
        self._draw_grass_fronts(canvas, self.tufts.keys() & trodden, time)
        canvas.layer()
        self._draw_hidden_underfoot(canvas, {it.at for it in sprites if it.at != leaving})
        if self.view.teams.groups:
            self._draw_emblems(canvas, sprites)
        if resting := {at: it for at, it in self._numbers.items() if self._rooted(at) > 0.5}:
            canvas.layer()
            draw_numbers(canvas, grid, resting)
            canvas.layer()
        mycelium.draw_strengths(canvas)

    def draw_effects(self, canvas: Canvas) -> None:
        canvas.layer()
        self.dusk.draw_marks(canvas, self.grid, self.view)
        if not self.reduced_motion:
            for effects in (self.debris, self.particles, self.private_particles):
                effects.draw(canvas)
            for piece in self.event_sprites:
                self._draw_piece(canvas, piece)
        draw_callouts(canvas, self.callouts, self.grid.box.inset(4))

    def _fit_to(self, box: Box) -> None:
        self.grid = TileGrid(box, self.view.size)
        self.particles = Particles(self.grid.tile)
        self.private_particles = Particles(self.grid.tile)  # gone when the viewer changes
        self.debris = Debris(self.grid.tile)

    def _draw_piece(self, canvas: Canvas, piece: PieceSprite) -> None:
        tile, stretch = self.grid.tile, max(0.1, piece.stretch)
        canvas.art(
            piece.art,
            piece.x,
            piece.y - piece.lift * tile,
            tile,
            self.colours[piece.gang],
            sx=piece.scale / stretch,
            sy=piece.scale * stretch,
            angle=piece.angle,
            alpha=piece.alpha,
        )

    def _draw_emblems(self, canvas: Canvas, sprites: Sequence[MushroomSprite]) -> None:
        """Pin a team's emblem on each of its mushrooms, and on its homes while they are empty."""
        tile = self.grid.tile
        for sprite in sprites:
            if emblem := team_emblem(self.view, self.colours.index(sprite.colour)):
                x, y = sprite.x - tile * 0.3, sprite.y + tile * (0.26 - sprite.lift)
                canvas.art(emblem, x, y, tile * 0.42, sx=sprite.scale, alpha=sprite.alpha)
        for piece in self.pieces.values():
            emblem = team_emblem(self.view, piece.gang) if piece.is_home else None
            if emblem and all(math.dist((it.x, it.y), (piece.x, piece.y)) > tile for it in sprites):
                x, y = piece.x - tile * 0.55, piece.y + tile * 0.55
                whole = piece.art == "piece/home-block"
                canvas.art(emblem, x, y, tile * 0.7, sx=piece.scale, alpha=piece.alpha * whole)

    def _draw_grass_fronts(self, canvas: Canvas, tiles: Collection[Tile], time: float) -> None:
        for at in sorted(tiles):
            if not self.dusk.covers(self.view, at):
                ground.draw_grass(canvas, self.grid, at, "front", time, self.tufts[at].rustle)

    def _draw_hidden_underfoot(self, canvas: Canvas, taken: Collection[Tile]) -> None:
        """A mushroom covers what it stands on, so that peeps out at its side."""
        grid, things = self.grid, dict[Tile, list[tuple[str, int]]]()
        for (_, at, gang), piece in self.pieces.items():
            if not piece.is_home and piece.scale >= 1:
                things.setdefault(at, []).append((piece.art, self.colours[gang]))
        for art, at, gang in self._badges:
            things.setdefault(at, []).append((art, self.colours[gang]))
        for at in sorted(taken):
            if self._rooted(at) <= 0.5:
                continue
            under = things.get(at, [])[:3]
            if self.view.ground(at) == HOLE:
                under.insert(0, ("ground/hole-0", 0))
            for number, (art, colour) in enumerate(under):
                x, y = grid.centre(at)
                x, y = x + grid.tile * 0.34, y + grid.tile * (0.34 - 0.32 * number)
                canvas.art(art, x, y, grid.tile * 0.52, colour)

    def _rooted(self, at: Tile) -> float:
        """Measure how firmly a mushroom stands on its tile: 1 at rest, down to 0 as it leaves."""
        sprite = self.mushrooms.get(at)
        if sprite is None:
            return 1
        away = math.dist((sprite.x, sprite.y), self.grid.centre(at)) / self.grid.tile
        return max(0, min(sprite.alpha, sprite.scale, 1 - away * 1.5, 1))
