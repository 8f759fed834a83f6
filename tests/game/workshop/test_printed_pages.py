"""Printing gives exactly the pieces that a game uses, and its card backs line up."""

import io
from collections import Counter
from dataclasses import replace

import numpy as np
import pypdfium2
import pytest
from PIL import Image

from components.table.games import OwnCard
from game.cli.main import main
from game.formats.table.games import find_game, game_of, games_on_offer
from game.session.table.pieces_used import without_unused_pieces
from game.workshop.paper import artworks
from game.workshop.paper.marks import (
    INK,
    PAPERS,
    PrintedLine,
    PrintedPatch,
    PrintedPicture,
    PrintedText,
)
from game.workshop.paper.preview import preview_of
from game.workshop.printing import chosen_pages, game_pages, pages_pdf, sides_to_print
from levels.shroomiez import shroomiez
from resources import lettering
from systems.table.setup import full_deck
from tests.tables import written


def pages_of(game, part=None, paper="a4"):
    pages = game_pages(find_game(game) if isinstance(game, str) else game, shroomiez(), paper)
    return chosen_pages(pages, part) if part else pages


def marks(pages, kind):
    return [mark for page in pages for mark in page.front if isinstance(mark, kind)]


def words(pages):
    return [mark.text for mark in marks(pages, PrintedText)]


def images(page):
    """Each picture of a PDF's page, as its bounds and its JPEG."""
    found = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
    return [(image.get_bounds(), bytes(image.get_data())) for image in found]


@pytest.mark.parametrize(
    ("game", "parts"),
    [
        ("pig", "rules scores dice"),
        ("snakes-and-ladders", "rules board dice"),
        ("crazy-eights", "rules cards"),
        ("go-fish", "rules scores cards"),
        ("old-maid", "rules cards"),
        ("twenty-one", "rules scores cards"),
        ("five-dice", "rules scores dice"),
        ("shroom-stats", "rules shroomiez dice"),
        ("war", "rules cards shroomiez tokens dice"),
    ],
)
def test_a_game_prints_only_what_it_uses(game, parts):
    assert list(dict.fromkeys(page.kind for page in pages_of(game))) == parts.split()


def test_pieces_that_no_rule_uses_are_left_out():
    head = '[pieces]\nrow = 3\ntrack = 9\nstats = ["Size"]\n[board]\njumps = { 2 = 5 }\n'
    game = game_of(written("turn starts: gain 1 Gem", head=head + "[counters]\ngain = {}"))
    bare = game_of(written("turn starts: gain 1 Gem", head="[pieces]\ncopies = 0\nstars = 0"))
    assert full_deck(game.pieces)
    assert [page.kind for page in pages_of(game)] == ["rules", "tokens"]
    assert pages_of(game) == pages_of(bare)


@pytest.mark.parametrize(
    ("deed", "kind"),
    [
        ("move 1 space", "board"),
        ("gain 1 Gem for each space moved", "board"),
        ("turn up a card in your row", "cards"),
        ("add 1 to your lives", "scores"),
        ("add your Shroom's Size to your lives", "shroomiez"),
    ],
)
def test_one_use_of_a_piece_gets_it_printed(deed, kind):
    head = '[pieces]\nrow = 3\ntrack = 9\nstats = ["Size"]\n[counters]\nlives = {}'
    game = game_of(written(f"turn starts: {deed}", head=head))
    assert kind in [page.kind for page in pages_of(game)]


def test_no_game_that_ships_loses_its_row_its_board_or_a_counter():
    for game in map(game_of, games_on_offer().values()):
        box, used = game.pieces, without_unused_pieces(game).pieces
        assert (used.row, used.track, used.counters) == (box.row, box.track, box.counters)


def test_built_in_shroomiez_only_make_up_the_deal_unless_players_pick():
    def printed(game, home_made=()):
        pages = chosen_pages(game_pages(game, (*home_made, *shroomiez()), "a4"), "shroomiez")
        cards = marks(pages, PrintedPicture)
        return [it.artwork.arguments[bool(game.pieces.stats)] for it in cards]

    game, last = find_game("shroom-stats"), shroomiez()[-1]
    mine = [replace(last, name=f"Mine {number}") for number in range(13)]
    game = replace(game, pieces=replace(game.pieces, shroom_stats=((last.name, (1,)),)))
    dealt = printed(game, mine[:2])
    assert (dealt[:3], len(set(dealt))) == ([*mine[:2], last], 12)
    team = printed(find_game("elimination"))
    assert list(Counter(shroom.colour for shroom in team).values()) == [3] * 4
    assert list(Counter(shroom.magic for shroom in team).values()) == [2] * 6
    assert printed(game, mine) == mine
    assert printed(find_game("war")) == list(shroomiez())


def test_five_dice_has_its_boxes_its_counter_and_five_dice():
    game = find_game("five-dice")
    boxes = [rule.may or rule.name for rule in game.rules if rule.once]
    sheet = words(pages_of(game, "scores"))
    assert [text for text in sheet if text in (*boxes, "Total")] == [*boxes, "Total"]
    assert any(text.startswith("Bonus count") for text in sheet)
    pips = [it for it in marks(pages_of(game, "dice"), PrintedPatch) if it.colour == INK]
    assert len(pips) == 5 * 21


def test_the_die_folds_with_opposite_faces_making_seven():
    patches = marks(pages_of("pig", "dice"), PrintedPatch)
    faces = [it.area for it in patches if it.colour != INK]
    pips = [it.area for it in patches if it.colour == INK]
    dots = {
        (round(x), round(y)): sum(x < pip.x < x + w and y < pip.y < y + h for pip in pips)
        for x, y, w, h in faces
    }
    (middle, _), *_ = Counter(y for _, y in dots).most_common()
    ring = [dots[at] for at in sorted(dots) if at[1] == middle]
    assert sorted(dots.values()) == [1, 2, 3, 4, 5, 6]
    assert (ring[0] + ring[2], ring[1] + ring[3]) == (7, 7)
    assert words(pages_of("pig", "dice")).count("glue") == 7  # a cube's net has 7 open edges


def test_the_board_has_the_games_jumps_and_a_pawn_for_each_player():
    game = replace(find_game("snakes-and-ladders"), players=(2, 3))
    board, *pawns = (it.artwork for it in marks(pages_of(game, "board"), PrintedPicture))
    assert (board.arguments[0].spaces, board.arguments[1]) == (100, game.pieces.board)
    assert [pawn.arguments[0] for pawn in pawns] == [0, 0, 1, 1, 2, 2]


def test_home_made_cards_and_stat_cards_are_printed():
    game = find_game("crazy-eights")
    own = (OwnCard("Skip", 2, coloured=True, picture="Hootcap"), OwnCard("Zap"))
    game = replace(game, pieces=replace(game.pieces, own_cards=own))
    painters = Counter(it.artwork.paint for it in marks(pages_of(game, "cards"), PrintedPicture))
    assert painters == {artworks.deck_card: 44, artworks.own_card: 9}
    stats = marks(pages_of("shroom-stats", "shroomiez"), PrintedPicture)
    assert [it.artwork.paint for it in stats] == [artworks.stat_card] * 12


@pytest.mark.parametrize("paper", PAPERS)
def test_each_card_has_its_own_back_behind_it_when_the_sheet_is_turned_over(paper):
    head = "most_players = 2\n[pieces]\nrow = 2\ncopies = 0\nstars = 7"
    rules = (
        "turn starts: draw 1 card",
        "turn starts: turn up a card in your row",
        "turn ends: roll the die",
    )
    game = game_of(written(*rules, head=head))
    pdf = pypdfium2.PdfDocument(pages_pdf("", pages_of(game, paper=paper), paper, False))
    width, behind = PAPERS[paper][0], {}
    sheets = [(images(pdf[n]), images(pdf[n + 1])) for n in range(2, len(pdf) - 1, 2)]
    assert [(len(faces), len(backs)) for faces, backs in sheets] == [(9, 9), (2, 2)]
    for faces, backs in sheets:
        for (left, bottom, right, top), face in faces:
            turned = pytest.approx((width - right, bottom, width - left, top), abs=0.01)
            (back,) = (back for bounds, back in backs if bounds == turned)
            behind.setdefault(back, []).append(face)
    # The Stars share a back. The cards of a row show their number on theirs.
    assert sorted((len(it), len(set(it))) for it in behind.values()) == [(2, 2), (2, 2), (7, 1)]


@pytest.mark.parametrize("wanted", ["rules,cards,tokens,dice", "1,3,dice", "2-4", "tokens,cards"])
def test_whichever_pages_are_chosen_nothing_is_printed_behind_a_piece_but_its_back(wanted):
    pages = pages_of("war", wanted)
    sides = sides_to_print(pages, "a4", backs=True)
    for page in (page for page in pages if page.kind != "rules"):
        number = sides.index(page.front)
        assert number % 2 == 0
        for behind in sides[number + 1 : number + 2]:
            assert behind == page.back or (not page.back and "is empty" in behind[0].text)
    assert sides_to_print(pages, "a4", backs=False) == [page.front for page in pages]


def crowded_game():
    names = [f"{letter * 11}w" for letter in "mnopqr"]
    text = f'name = "{"W" * 24}"\nabout = "{"W" * 100}"\npieces = {{ dice = 6, track = 120 }}\n'
    text += "[counters]\n" + "".join(f"{it} = {{ start = 999, secret = true }}\n" for it in names)
    deeds = ["roll the die", *(f"add 1 to your {name}" for name in names)]
    text += f'[[rules]]\nwhen = "turn starts"\ndo = {[*deeds, "score 1 point"]}\n'
    text += '[[rules]]\nwhen = "turn ends"\ndo = "move 1 space"\n'
    for number in range(40):
        text += f'[[rules]]\nwhen = "rolled"\nname = "{"W" * 17} {number}"\nonce = "game"\n'
        text += f"if = {['you rolled at least 2'] * 8}\ndo = {deeds[1:]}\n"
    return game_of(text)


@pytest.mark.parametrize("paper", PAPERS)
def test_nothing_runs_off_a_page(paper):
    width, height = PAPERS[paper]
    for game in (crowded_game(), *map(game_of, games_on_offer().values())):
        pages = pages_of(game, paper=paper)
        points = [point for line in marks(pages, PrintedLine) for point in line.points]
        points += [(x + w, y + h) for _, (x, y, w, h) in marks(pages, PrintedPicture)]
        for text, x, y, size, _ in marks(pages, PrintedText):
            points += [(x, y - size), (x + lettering.width(text) * size, y)]
        assert all(0 < x < width and 0 < y < height for x, y in points), game.name


@pytest.mark.parametrize("colouring", [False, True])
def test_the_preview_looks_like_the_pdf(colouring):
    def coarse(image):
        return np.asarray(image.convert("RGB").resize((42, 60), Image.Resampling.BOX), dtype=int)

    pages = pages_of("pig")
    pdf = pypdfium2.PdfDocument(pages_pdf("", pages, "a4", colouring))
    printed = [coarse(page.render(3).to_pil()) for page in pdf]
    for number, page in enumerate(pages):
        shown = coarse(Image.open(io.BytesIO(preview_of(page.front, PAPERS["a4"], colouring))))
        errors = [np.abs(shown - other).mean() for other in printed]
        assert errors.pop(number) < min(errors) / 3


def test_the_command_lists_the_pages_and_prints_those_that_are_asked_for(tmp_path, capsys):
    out = tmp_path / "pig.pdf"
    assert main(["print", "pig", "--out", str(out), "--list-pages"]) == 0
    assert capsys.readouterr().out.split() == ["1", "rules", "2", "scores", "3", "dice"]
    assert not out.exists()
    assert main(["print", "pig", "--out", str(out), "--pages", "Dice, 2-3"]) == 0
    first, second = (page.get_textpage().get_text_bounded() for page in pypdfium2.PdfDocument(out))
    assert ("score sheet" in first, "A die to fold" in second) == (True, True)


@pytest.mark.parametrize("wanted", ["cards", "0", "4", "3-2", "", "1,,2", "²", "9" * 5000])
def test_a_page_that_a_game_lacks_is_refused_with_those_that_it_has(wanted, tmp_path, capsys):
    assert main(["print", "pig", "--out", str(tmp_path / "a.pdf"), "--pages", wanted]) == 2
    assert "pages 1 to 3, and these kinds: rules, scores, dice" in capsys.readouterr().err
    assert not list(tmp_path.glob("*.pdf"))
