"""The real server on loopback: what it serves, to whom, and what it refuses."""

import http.client
import json
import socket
from collections import Counter
from contextlib import ExitStack

import pytest

from game.phones import limits
from game.phones.limits import Rate
from game.phones.server import process
from game.phones.server.allowance import Allowance
from game.phones.server.connections import has_room
from tests.game.phones.hosts import RunningHost, until
from tests.game.phones.rooms import new_id


def fetch(running, path, body=None, **headers):
    connection = http.client.HTTPConnection(*running.host.listening, timeout=60)
    data = body if isinstance(body, bytes | None) else json.dumps(body)
    connection.request("GET" if body is None else "POST", path, data, headers)
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


def enter(running, code=None):
    return fetch(running, "/enter", {"id": new_id(), "code": code or running.host.room.guests.code})


def command(running, token, **command):
    return fetch(running, "/command", {"id": new_id(), "token": token, "command": command})


def join(running, name):
    token = json.loads(enter(running).body)["token"]
    assert command(running, token, do="join", name=name).body == b"{}"
    return token


def state(running, token):
    return json.loads(fetch(running, "/state", {"token": token}).body)["state"]


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    running = RunningHost(tmp_path_factory.mktemp("home"))
    yield running
    running.close()


def test_the_page_comes_with_a_strict_policy_and_so_does_every_refusal(shared):
    for path, status in (("/", 200), ("/main.js", 200), ("/nothing", 404)):
        response = fetch(shared, path)
        policy = response.headers["Content-Security-Policy"]
        assert response.status == status
        assert policy.startswith("default-src 'none'") and "unsafe" not in policy
        assert response.headers["X-Content-Type-Options"] == "nosniff"
    until(lambda: shared.host.room.visited)


def test_art_is_served_in_a_sandbox_in_each_gangs_colours(shared):
    red, blue = (fetch(shared, f"/art/{colour}/ui/mark.svg") for colour in (0, 2))
    assert "sandbox" in red.headers["Content-Security-Policy"]
    assert b"#e5484d" in red.body and b"#e5484d" not in blue.body


@pytest.mark.parametrize(
    "path",
    [
        "/../host.py",
        "/%2e%2e/host.py",
        "/art/0/../../words.py",
        "/art/0/..%2f..%2fstarter/art/icon.svg",
        "/art/9/ui/mark.svg",
        "/types.d.ts",
        "/phones.json",
        "/state",
        "/%00",
    ],
)
def test_nothing_else_is_served(shared, path):
    assert fetch(shared, path).status == 404


def test_another_host_or_origin_is_refused(shared):
    port, entry = shared.host.listening.port, {"id": new_id(), "code": shared.host.room.guests.code}
    for host in (f"rebound.test:{port}", "127.0.0.1", ""):
        assert fetch(shared, "/", Host=host).status == 403
    for origin in ("http://other.test", "null", "http://127.0.0.1:1"):
        assert fetch(shared, "/enter", entry, Origin=origin).status == 403
    assert fetch(shared, "/enter", entry, Origin=f"http://127.0.0.1:{port}").status == 200


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"\xff\xfe",
        b"[" * 2000,
        b'{"id": "1", "token": "\\ud800", "command": {"do": "leave"}}',
        b'{"id": "1", "token": "t", "command": {"do": "resign"}}',
        b'{"id": "1", "token": "t", "command": {"do": "choose", "ticket": "", "answer": true}}',
    ],
    ids=range(6),
)
def test_a_malformed_request_is_refused(shared, body):
    assert fetch(shared, "/command", body).status == 400


def test_a_request_that_is_too_large_is_refused_before_it_is_read(shared):
    assert fetch(shared, "/command", b"", **{"Content-Length": str(10**9)}).status == 413
    assert fetch(shared, "/", Cookie="x" * (limits.LARGEST_REQUEST + 1)).status == 400


def test_a_token_is_needed_and_stops_working_when_its_phone_is_removed(shared):
    assert fetch(shared, "/state", {"token": "Ann"}).status == 401
    token = join(shared, "Ann")
    assert state(shared, token)["me"]["name"] == "Ann"
    until(lambda: shared.host.room.guests.named("Ann").present)
    with shared.between_frames():
        shared.host.room.guests.remove("Ann")
    until(lambda: fetch(shared, "/state", {"token": token}).status == 401)


def test_wrong_codes_are_slowed_and_those_already_in_play_on(running):
    token = join(running, "Ann")
    statuses = [enter(running, "AAAAAA").status for _ in range(30)]
    burst = limits.WRONG_CODE_RATE.burst
    assert statuses[:burst] == [403] * burst
    assert statuses.count(429) > statuses.count(403)
    assert command(running, token, do="react", mood="cheer").status == 200


def test_one_phones_flood_is_refused_and_leaves_the_others_alone(running):
    noisy, quiet = join(running, "Ann"), join(running, "Bo")
    until(lambda: command(running, noisy, do="react", mood="cheer").status == 429)
    assert command(running, quiet, do="sit_out", out=True).body == b"{}"


def test_connections_past_the_limit_are_refused_and_idle_ones_are_closed(running):
    fetch(running, "/")
    with ExitStack() as stack:

        def connect():
            return stack.enter_context(socket.create_connection(running.host.listening, 60))

        idle = [connect() for _ in range(limits.MOST_CONNECTIONS)]
        assert connect().recv(100).startswith(b"HTTP/1.1 503")
        idle[1].settimeout(limits.IDLE_CONNECTION_SECONDS * 10)
        assert idle[1].recv(1) == b""
    until(lambda: fetch(running, "/").status == 200)


def test_one_device_cannot_take_every_connection():
    share = Counter({"192.168.1.9": limits.MOST_CONNECTIONS_FROM_ONE_DEVICE})
    assert (has_room(share, "192.168.1.9"), has_room(share, "192.168.1.8")) == (False, True)


def test_an_allowance_refills_at_its_rate_for_each_sender_apart():
    now = [100.0]
    allowance = Allowance(Rate(3, 0.5), lambda: now[0])
    assert [allowance.spend("a") for _ in range(4)] == [True, True, True, False]
    assert allowance.spend("b")
    now[0] += 2
    assert [allowance.spend("a") for _ in range(2)] == [True, False]


def test_a_server_that_dies_is_started_again_and_knows_its_phones(running):
    token = join(running, "Ann")
    with running.between_frames():
        running.host.server.process.kill()
        running.host.server.process.join()
    assert state(running, token)["me"]["name"] == "Ann"


def test_after_a_restart_the_port_the_code_and_the_tokens_are_the_same(tmp_path):
    first = RunningHost(tmp_path)
    try:
        token, link = join(first, "Ann"), first.host.link()
    finally:
        first.close()
    with pytest.raises(ConnectionRefusedError):
        fetch(first, "/")
    second = RunningHost(tmp_path, first.party)
    try:
        assert (second.host.link(), state(second, token)["me"]["name"]) == (link, "Ann")
    finally:
        second.close()


def test_a_damaged_address_in_the_rooms_file_does_not_keep_phones_off(tmp_path):
    first = RunningHost(tmp_path)
    first.close()
    path = tmp_path / "phones.json"
    path.write_text(path.read_text("utf-8").replace("127.0.0.1:", "nowhere"), "utf-8")
    second = RunningHost(tmp_path, first.party)
    try:
        assert enter(second, first.host.room.guests.code).status == 200
    finally:
        second.close()


def test_requests_that_are_slow_to_answer_wait_for_the_next_frame(monkeypatch):
    server, clock = object.__new__(process.ServerProcess), iter(range(99))
    monkeypatch.setattr(server, "_next_message", lambda: "a request")
    monkeypatch.setattr(
        process, "perf_counter", lambda: next(clock) * process.SECONDS_A_FRAME * 0.6
    )
    assert len(list(server.receive())) == 2
