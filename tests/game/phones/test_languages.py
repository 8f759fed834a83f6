"""Each phone has its own language, whatever the big screen's is."""

import json

import pytest
from playwright.sync_api import expect

from game.phones.big_screen import BigScreen
from resources.mod_assets import Assets, activate_assets
from resources.words import active_language, say, use_language
from tests.game.phones.hosts import until
from tests.game.phones.rooms import Gathering
from tests.game.phones.table_deals import deal
from tests.game.phones.test_server import fetch

MARKUP = "<img src=x onerror=alert(1)>"
POLISH = {
    "language.name": "Polski",
    "page.title": f"Grzyby {MARKUP}",
    "page.sign_in.name": "Imię",
    "page.sign_in.join": "Dołącz",
    "page.menu.open": "Opcje",
    "page.language.label": "Język",
    "page.menu.wins.one": "{count} wygrana",
    "page.menu.wins.few": "{count} wygrane",
    "page.menu.wins.many": "{count} wygranych",
    "page.menu.wins.other": "{count} wygranej",
    "phones.seated": f"Masz miejsce {MARKUP}",
    "phones.here": "Kto tu jest",
    "phones.needs_script": MARKUP,
    "phones.refusal.not_found": "Nic tu nie ma.",
    "phones.refusal.token": "Nieznany telefon.",
    "refusal.taken": "{name} już tu jest.",
}


def run_polish_mod():
    activate_assets(Assets(translations={"pl": POLISH}))


def offer_polish(running):
    with running.between_frames():
        run_polish_mod()
    until(lambda: "pl" in json.loads(fetch(running, "/words.json").body)["languages"])


def test_two_phones_at_one_party_each_have_their_own_states_and_refusals():
    run_polish_mod()
    gathering = Gathering()
    gathering.screen = BigScreen(gathering.party, at_party=False)
    (ann, bo), late = gathering.join("Ann", "Bo"), gathering.phone()
    bo.speak("pl")
    titles = [it.state["party"]["company"]["title"] for it in (ann, bo)]
    assert titles == ["Who is here", "Kto tu jest"]
    assert "already here" in late.send("join", name="Ann")["refusal"]
    late.speak("pl")
    assert late.send("join", name="Ann") == {"refusal": "Ann już tu jest."}
    assert active_language() == "en"


@pytest.mark.parametrize("screen", ["field", "table"])
def test_a_game_on_one_phone_is_not_worded_by_the_language_of_another(screen):
    def states(*languages):
        gathering = Gathering()
        phones = gathering.join("Ann", "Bo")
        for phone, language in zip(phones, languages, strict=True):
            phone.speak(language)
        if screen == "table":
            gathering.screen = BigScreen(
                gathering.party, False, deal("crazy-eights", names=("Ann", "Bo"))
            )
        else:
            gathering.party.move_on()
        return [phone.state[screen] for phone in phones]

    english, pseudo = states("en", "en"), states("en-xa", "en-xa")
    assert english[1] != pseudo[1]
    assert states("en", "en-xa") == [english[0], pseudo[1]]


def test_a_move_is_played_in_the_big_screens_language_for_the_notices_that_it_causes():
    gathering, heard = Gathering(), []
    phones = gathering.join("Ann", "Bo")
    gathering.party.move_on()
    mover = next(it for it in phones if it.ticket)
    mover.speak("en-xa")
    gathering.party.listen(lambda: heard.append(active_language()))
    assert mover.choose(0) == {} and set(heard) == {"en"}


def test_a_phone_whose_language_is_not_on_offer_follows_the_big_screen():
    [phone] = Gathering().join("Ann")
    phone.speak("tlh")
    use_language("en-xa")
    assert phone.state["party"]["headline"] == say("phones.seated") != "You have a seat"


def test_the_choice_comes_before_the_browsers_language_and_bad_values_are_passed_over(running):
    def code(accepted, cookie=""):
        headers = {"Accept-Language": accepted, "Cookie": f"sporefield_language={cookie}"}
        return json.loads(fetch(running, "/words.json", **headers).body)["code"]

    offer_polish(running)
    assert [code("tlh, pl-PL;q=0.8, en;q=0.5"), code("pl", "en"), code("en", "pl")] == [
        "pl",
        "en",
        "pl",
    ]
    with running.between_frames():
        use_language("pl")
    until(lambda: code("") == "pl")
    for bad in ("*", ";;,,=", "../../en", "<b>", '"', "x" * 900, "\xff\xfe", "tlh"):
        assert (code(bad, bad), code("en", bad)) == ("pl", "en")


def test_the_page_and_the_servers_refusals_have_the_language_and_a_mods_words_stay_text(running):
    offer_polish(running)
    polish = {"Accept-Language": "pl"}
    page = fetch(running, "/", **polish).body.decode()
    assert '<html lang="pl">' in page and page.count("&lt;img") == 2 and "<img" not in page
    assert fetch(running, "/nothing", **polish).body.decode() == "Nic tu nie ma."
    refused = fetch(running, "/state", {"token": "old"}, **polish)
    assert json.loads(refused.body) == {"refusal": "Nieznany telefon."}


def test_a_browser_has_its_own_language_and_remembers_another_that_is_chosen(running, phones):
    offer_polish(running)
    english = phones.join(running.host.link(), "Ann")
    page = phones.open(running.host.link(), locale="pl-PL")
    page.get_by_label("Imię").fill("Bo")
    page.get_by_role("button", name="Dołącz").tap()
    page.get_by_text(f"Masz miejsce {MARKUP}").wait_for()
    english.get_by_text("You have a seat").wait_for()
    counted = """async () => {
      const { say } = await import("/words.js");
      return [1, 22, 5].map((count) => say("menu.wins", { count }));
    }"""
    assert page.evaluate(counted) == ["1 wygrana", "22 wygrane", "5 wygranych"]
    page.get_by_role("button", name="Opcje").tap()
    page.get_by_label("Język").select_option("en")
    page.get_by_role("button", name="Menu").wait_for()
    page.get_by_text("You have a seat").wait_for()
    assert (page.title(), page.get_attribute("html", "lang")) == ("Sporefield", "en")
    page.reload()
    page.get_by_role("button", name="Menu").tap()
    page.get_by_label("Language").select_option("")
    page.get_by_role("button", name="Opcje").wait_for()
    with running.between_frames():
        activate_assets(Assets())  # the mod is turned off
    expect(page.locator("html")).to_have_attribute("lang", "en")
    page.get_by_text("You have a seat").wait_for()
