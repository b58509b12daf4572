"""Results as EMMA and MMIL."""

from lxml import etree

from deixis import EntityRef, Frame, Point, Result, write_emma, write_mmil
from deixis.cli.main import main
from deixis.data.result import Reading

EMMA = "{http://www.w3.org/2003/04/emma}"
ODD = '</slot> & "more"\n'
THING = Frame("thing", {"is": EntityRef("e7"), "count": 2})
MEANING = Frame("a <b>", {"what": (THING,), "to": Point(1, 2.5), "the label": ODD})
RESULT = Result(MEANING, 0.9, "exact", ODD + "\x01", alternatives=(Reading(Frame("stop"), 0.1),))


def test_emma_lists_the_readings_best_first():
    text = write_emma(RESULT, ["speech", "handwriting"])
    assert "\n" not in text
    readings = etree.fromstring(text).find(f"{EMMA}one-of")
    assert readings.get(f"{EMMA}medium") == "acoustic tactile"
    assert readings.get(f"{EMMA}mode") == "voice ink"
    assert readings.get(f"{EMMA}tokens") == ODD + "\ufffd"
    assert [float(r.get(f"{EMMA}confidence")) for r in readings] == [0.9, 0.1]
    assert [(s.get("name"), s.text) for s in readings.iter("{*}slot")] == [
        ("what", None), ("is", "e7"), ("count", "2"), ("to", "1 2.5"), ("the label", ODD),
    ]  # fmt: skip


def test_mmil_relates_participants_to_events():
    root = etree.fromstring(write_mmil(RESULT))
    nodes = {n.get("id"): n.findtext("value") or n[0].text for n in root if n.get("id")}
    relations = root.findall("relation")
    assert [(nodes[r.get("source")], r.get("type"), nodes[r.get("target")]) for r in relations] == [
        ("a <b>", "propContent", "speak"),
        ("thing", "what", "a <b>"),
        ("e7", "is", "thing"),
        ("2", "count", "thing"),
        ("1 2.5", "to", "a <b>"),
        (ODD, "the label", "a <b>"),
    ]


def test_each_line_of_a_file_gets_a_document(learned, tmp_path, capsys):
    learned("intents: {stop: [stop it]}").save(tmp_path / "m")
    (tmp_path / "in").write_text('{"inputs": {"speech": "stop it"}}\n{\n')
    call = ["interpret", str(tmp_path / "m"), "--input", str(tmp_path / "in"), "--format", "emma"]
    assert main(call) == 1
    good, bad = map(etree.fromstring, capsys.readouterr().out.splitlines())
    assert good.find(f"{EMMA}interpretation")[0].get("intent") == "stop"
    assert bad.find(f"{EMMA}interpretation").get(f"{EMMA}uninterpreted") == "true"
    assert "line 2" in bad.find(f"{EMMA}info")[0].get("error")
