import asyncio
import json
import ssl
import sys
from datetime import timedelta

import pytest
from cryptography import x509

from rumpus.server import guards, lan
from rumpus.server.app import build_app
from rumpus.server.routes.screens import MAX_SCREENS, STATIC


@pytest.fixture
async def tv(start):
    return await start(lan=True)


@pytest.fixture
async def phone(tv, visit):
    return await visit(tv.server, "https://127.0.0.1:" + tv.server.pairing.addresses[0].rpartition(":")[2])


async def pair(phone):
    token = (await phone.post("/api/pair", code=phone.server.pairing.code))["token"]
    return {"Cookie": f"{guards.TOKEN_COOKIE}={token}"}


async def statuses(visitor, headers):
    """Of every route and every file."""
    router = build_app(visitor.server.game, visitor.server.pairing, list).router
    routes = {(route.method, route.resource.canonical.format(key="garden")) for route in router.routes()}
    routes |= {("GET", f"/static/{path.relative_to(STATIC).as_posix()}") for path in STATIC.rglob("*.*")}
    found = {}
    for method, path in routes:
        async with visitor.session.request(method, path, headers=headers, allow_redirects=False) as response:
            found[method, path] = response.status
    assert {("POST", "/api/putt"), ("GET", "/api/events"), ("GET", "/static/tv.js")} <= found.keys()
    return found


def let_through(found):
    return {path for (_, path), status in found.items() if status not in (303, 401)}


async def test_unpaired_and_revoked_devices_get_only_the_pairing_page(tv, phone):
    assert let_through(await statuses(phone, {})) == guards.OPEN_TO_PAIR
    cookie, code = await pair(phone), tv.server.pairing.code
    async with phone.session.get("/api/events", headers=cookie) as events:
        assert (await events.content.readline()).startswith(b"data: ")
        await tv.post("/api/unpair", id=(await tv.state("pairing"))["phones"][0]["id"])
        assert (await events.read()).strip() == b""
    assert let_through(await statuses(phone, cookie)) == guards.OPEN_TO_PAIR
    assert tv.server.pairing.code != code


@pytest.mark.parametrize(
    "foreign",
    [
        {"Origin": "https://example.com"},
        {"Origin": "null"},
        {"Origin": "http://localhost:1"},
        {"Host": "example.com"},
        {"Host": "localhost.example.com:80"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
async def test_other_sites_are_refused_on_every_route(tv, phone, foreign):
    assert set((await statuses(tv, foreign)).values()) == {403}
    assert set((await statuses(phone, foreign | await pair(phone))).values()) == {403}


async def test_scanning_the_code_works_from_any_app_and_twice_is_one_device(phone):
    scanner = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    assert {route for route, status in (await statuses(phone, scanner)).items() if status != 403} == {("GET", "/pair")}
    await phone.post("/api/pair", headers=await pair(phone), code=phone.server.pairing.code)
    assert len(phone.server.pairing.phones) == 1


async def test_wrong_codes_are_rate_limited(phone):
    for _ in range(5):
        await phone.refused(403, "/api/pair", code="wrong ✗")
    assert "Wait a minute" in await phone.refused(429, "/api/pair", code=phone.server.pairing.code)


async def test_a_pairing_outlasts_a_restart_and_its_token_is_not_stored(phone, start, tmp_path):
    token = (await pair(phone))["Cookie"].partition("=")[2]
    assert (await start()).server.pairing.knows(token)
    assert token.encode() not in (tmp_path / "rumpus.sqlite").read_bytes()


async def test_a_phone_plays_but_cannot_open_files_ports_or_addresses(phone):
    cookie = await pair(phone)
    await phone.post("/api/putt", headers=cookie, speed=1)
    for name in ("ball", "camera", "send"):
        await phone.post("/api/settings", status=403, headers=cookie, **{name: "anything"})


async def test_the_certificate_suits_apple_is_private_and_is_kept(tv, tmp_path):
    path = tmp_path / "certificate.pem"
    pem = path.read_bytes()
    certificate = x509.load_pem_x509_certificate(pem)
    assert certificate.not_valid_after_utc - certificate.not_valid_before_utc <= timedelta(days=825)
    assert certificate.public_key().key_size == 2048
    assert x509.OID_SERVER_AUTH in certificate.extensions.get_extension_for_class(x509.ExtendedKeyUsage).value
    assert sys.platform == "win32" or path.stat().st_mode & 0o077 == 0
    port = int(tv.server.pairing.addresses[0].rpartition(":")[2])
    _, writer = await asyncio.open_connection("127.0.0.1", port, ssl=ssl.create_default_context(cafile=path))
    writer.close()
    lan.tls_context(tmp_path)
    assert path.read_bytes() == pem


async def test_a_body_past_the_limit_is_refused_before_it_is_sent(tv):
    reader, writer = await asyncio.open_connection("127.0.0.1", int(tv.server.address.rpartition(":")[2]))
    writer.write(b"POST /api/tictactoe/photo HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99000000\r\n\r\n")
    assert b"413" in await reader.readline()
    writer.close()


async def test_requests_and_pages_are_limited(tv, stack, monkeypatch):
    for _ in range(MAX_SCREENS):
        await stack.enter_async_context(tv.session.get("/api/events", raise_for_status=True))
    assert (await tv.session.get("/api/events")).status == 429
    monkeypatch.setattr(guards, "MAX_REQUESTS_A_SECOND", 2)
    answers = await asyncio.gather(*(tv.session.get("/api/state") for _ in range(20)))
    assert [answer.status for answer in answers].count(429) >= 10


async def test_a_page_that_reads_nothing_holds_up_no_other(tv):
    stalled = tv.server.game.room.broadcast.updates()
    await anext(stalled)
    async with tv.session.get("/api/events") as events:
        await events.content.readuntil(b"\n\n")
        for strength in (2, 3, 4):
            await tv.post("/api/settings", strength=strength)
            while f'"strength": {strength}'.encode() not in await events.content.readuntil(b"\n\n"):
                pass
    assert json.loads(await anext(stalled))["settings"]["strength"] == 4  # it skips straight to the latest
    await stalled.aclose()
