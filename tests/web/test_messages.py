"""The typed messages: the generated files are current, and real requests and answers fit them."""

import runpy
from base64 import b64encode

import pytest
from jsonschema import Draft202012Validator
from serving import SCHEMA, Refused
from support import ROOT

from linework.web.site.studio.site_requests import SITE_REQUESTS
from linework.web.studio import add_studio


def test_the_schema_and_the_page_s_types_are_current():
    Draft202012Validator.check_schema(SCHEMA)
    for path, text in runpy.run_path(str(ROOT / "tools" / "message_types.py"))["generated_files"]().items():
        assert path.read_text(encoding="utf-8") == text, "Run `python tools/message_types.py`."


def test_the_schema_has_every_request(server, tmp_path):
    add_studio(server.lobby, tmp_path, "london")
    server.lobby.add(None, *SITE_REQUESTS)
    assert set(server.lobby.handlers) == set(SCHEMA["$defs"]["Requests"]["properties"])


def test_a_malformed_request_is_refused_and_changes_nothing(server):
    (ann,) = server.table("london", "here")
    revision = ann.look()["revision"]
    for kind, fields, named in [
        ("move", {}, "'move', as text"),
        ("move", {"move": "pass", "revision": False}, "'revision', as a whole number"),
        ("move", {"move": "x" * 2001}, "too long"),
        ("view", {"sheet": -1}, "'sheet'"),
        ("why", {"elements": ["points:999"]}, "'elements'"),
        ("why", {"elements": [{}]}, "'elements'"),
        ("why", {"elements": []}, "'elements'"),
        ("position", {"after": -1}, "positions go from"),
        ("_device", {}, "no such request"),
    ]:
        with pytest.raises(Refused, match=named) as refused:
            ann.play(kind, **fields)
        assert (refused.value.reason, ann.look()["revision"]) == ("request", revision)


def test_previews_refusals_and_hints(server):
    ann, _ = server.table("london", "here", "friend")
    choice = next(each for each in ann.look()["choices"] if each["gain"])
    preview = ann.play("preview", move=choice["text"])
    assert preview["gain"] == choice["gain"] == sum(points for _, points in preview["rows"])
    assert "No link joins" in ann.play("why", elements=[choice["picks"][0]["origins"][0]] * 2)
    assert ann.refusal("preview", move="nonsense") == "invalid" and ann.play("log")
    assert ann.play("hint")[0]["move"] in [each["text"] for each in ann.parts["choices"]]
    assert ann.ask("rulebook")["sections"] and ann.look()["moves_made"] == 0


@pytest.mark.parametrize(("how", "game"), [("variant", "london"), ("blank", "london"), ("copy", "metromania")])
def test_the_studio_s_answers_fit_the_schema(server, tmp_path, how, game):
    add_studio(server.lobby, tmp_path, "london")
    host = server.host()
    file = host.ask("studio.create", how=how, game=game, title="Ours")
    for kind in ("look", "inspect", "rules", "probe", "contents", "starts", "city_games"):
        answer = host.ask(f"studio.{kind}", file=file, game=game, path=["scoring", "extra", "total"], text="1 +")
        wanted = SCHEMA["$defs"]["Requests"]["properties"][f"studio.{kind}"]["properties"]["answer"]
        Draft202012Validator({"$defs": SCHEMA["$defs"], **wanted}).validate(answer)


def test_a_city_is_read_before_it_is_fitted(server, tmp_path):
    add_studio(server.lobby, tmp_path, "london")
    host, rows = server.host(), "".join(f"Stop {n},{50 + n % 5 / 50},{8 + n // 5 / 50}\n" for n in range(30))
    with pytest.raises(Refused, match="files first"):
        host.ask("studio.create_from_city", title="Ours", choices={"stations": 20})
    host.ask("studio.upload", name="stops.csv", base64=b64encode(f"name,lat,lon\n{rows}".encode()).decode())
    assert [game["name"] for game in host.ask("studio.city_games")] == ["london", "metromania", "wayleave"]
    city = host.ask("studio.city", game="metromania")["city"]
    assert (len(city["stations"]), city["usual"]) == (30, 16)
    picked = host.ask("studio.city_picks", choices={"stations": 8})["picked"]
    assert len(picked) >= 8 and set(picked) < {station["key"] for station in city["stations"]}
    assert host.ask("studio.city_tuning") == {"task": "", "done": 0, "total": 0}
    made = host.ask("studio.create_from_city", title="Hexed", choices={"stations": 8})["file"]
    assert "hexagon: 5" in (text := (tmp_path / made).read_text()) and text.count(": Stop ") >= 8
