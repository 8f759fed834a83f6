"""Takes a blunder from a review, to bring it back as a puzzle."""

from collections.abc import Iterable

from components.actions import Action
from components.field import Options
from components.mods import Mods
from components.tiles import Tile
from components.views import View
from game.base.errors import BadInputError
from game.bots.field.possible_positions import with_roles
from game.formats.kept_blunders import KeptBlunder
from game.storage.save_store import SaveStore
from resources.words import say

_PLAIN = Options()


def keep_blunder(
    store: SaveStore,
    view: View,
    played: Action,
    better: Action,
    *,
    roles: Iterable[tuple[Tile, str]] = (),
    options: Options = _PLAIN,
    mods: Mods = (),
) -> bool:
    """Keep a person's blunder, and return whether it was new and could be kept.

    Call it in the window's process, once for each blunder, with the mover's `Memory` from just
    before the move:

        keep_blunder(app.store, memory.view, played, better,
                     roles=memory.roles, options=history.options, mods=history.mods)

    `view` is the mover's own, and never the whole position. `roles` are those of the caps in the
    moss that the mover remembered, and the puzzle shows them. A round with mods gives no puzzles.

    It searches nothing, and keeping a blunder twice does no harm. The list of puzzles proves each
    one in the background, and drops those with no fair answer, so do not promise a puzzle.
    """
    if mods or view.to_move is None or played == better:
        return False
    house = Options(leaders_may_hide=options.leaders_may_hide)  # a puzzle has no turn limit
    try:
        # Reading it back checks it, so that one bad blunder can never spoil the file.
        written = KeptBlunder(with_roles(view, roles), played, better, house).as_json()
        blunder = KeptBlunder.read(written, say("in_file.blunder"))
    except BadInputError:
        return False
    if blunder.name in store.puzzles.contents.blunders:
        return False
    store.puzzles.change(lambda progress: progress.keep(blunder))
    return True
