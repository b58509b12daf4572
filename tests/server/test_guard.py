from contextlib import ExitStack

import httpx
import pytest
from browser import eventually, serving
from service import GRID, opened
from websockets.exceptions import InvalidStatus

import deixis
from deixis.data.limits import MAX_BODY_BYTES, MAX_SOCKETS
from deixis.server.access import Access
from deixis.server.app import create_app

FRIEND, TOKEN = "https://app.example", "open-sesame"
BEARER = {"Authorization": f"Bearer {TOKEN}"}


@pytest.fixture(scope="module")
def locked(model_file):
    with serving(create_app(model_file), token=TOKEN, origins=(f"{FRIEND}:443/",)) as address:
        yield address


def handshake(url, query="", **options):
    try:
        with opened(url, query, **options):
            return 101
    except InvalidStatus as error:
        return error.response.status_code


@pytest.mark.parametrize(
    "origin", ["https://other.example", "null", "http://127.0.0.1:1", f"{FRIEND}.other.example"]
)
def test_a_foreign_origin_gets_403_even_with_the_token(http, locked, origin):
    for method, path in (("POST", "/interpret"), ("OPTIONS", "/interpret"), ("GET", "/health")):
        response = http.request(method, locked + path, headers={"Origin": origin, **BEARER})
        assert response.status_code == 403
        assert "access-control-allow-origin" not in response.headers
    assert handshake(locked, origin=origin, additional_headers=BEARER) == 403


def test_its_own_origin_and_an_allowed_one_get_in(http, locked):
    for origin in (locked, FRIEND):
        preflight = http.options(f"{locked}/interpret", headers={"Origin": origin})
        answer = http.post(f"{locked}/interpret", json=GRID, headers={"Origin": origin, **BEARER})
        assert (preflight.status_code, answer.status_code) == (204, 200)
        assert answer.headers["access-control-allow-origin"] == origin
        assert handshake(locked, f"?token={TOKEN}", origin=origin) == 101


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:9"}, 200),
        ({"Host": "[::1]:9"}, 200),
        ({"Host": "app.example"}, 200),
        ({"Host": "other.example", "Origin": "http://other.example"}, 403),
        ({"Host": "127.0.0.1.other.example"}, 403),
        ({"Host": "other.example@localhost"}, 403),
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "script"}, 403),
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}, 200),
    ],
)
def test_host_names_and_embedding(http, locked, headers, status):
    assert http.get(f"{locked}/health", headers=headers).status_code == status


def test_the_token_is_needed_and_a_link_leaves_it_in_a_cookie(locked):
    with httpx.Client(base_url=locked, trust_env=False) as browser:
        assert browser.post("/interpret", json=GRID).status_code == 401
        assert browser.get("/docs?token=wröng").status_code == 401
        assert browser.get("/deixis.js").status_code == 200
        assert browser.get(f"/docs?token={TOKEN}").status_code == 200
        assert browser.post("/interpret", json=GRID).status_code == 200
    assert handshake(locked) == 401


def test_any_address_but_loopback_needs_a_token():
    for host in ("0.0.0.0", "::", "", "box.example"):
        with pytest.raises(deixis.InputError, match="needs a token"):
            Access(host)
    wide = Access("0.0.0.0", token=TOKEN)
    assert wide.answers_to("192.0.2.7:8000") and not wide.answers_to("box.example")
    assert not Access().answers_to("192.0.2.7:8000")
    with pytest.raises(deixis.InputError, match="not an origin"):
        Access(origins=("*",))


def test_a_large_body_is_refused_whether_or_not_it_says_so(http, url):
    body = b" " * (MAX_BODY_BYTES + 1)
    for content in (body, iter([body])):
        assert http.post(f"{url}/interpret", content=content).status_code == 413


def test_sockets_are_limited_and_their_places_come_back(locked):
    query = f"?token={TOKEN}"
    with ExitStack() as sockets:
        for _ in range(MAX_SOCKETS):
            sockets.enter_context(opened(locked, query))
        assert handshake(locked, query) == 503
    eventually(lambda: handshake(locked, query) == 101)
