from xml.etree import ElementTree

import pen
import pytest

from deixis.data.errors import InputError
from deixis.formats.inkml import read_inkml, write_inkml


def read(body):
    return read_inkml(f'<ink xmlns="http://www.w3.org/2003/InkML">\n{body}</ink>'.encode(), "a")


def layout(*channels, key="f"):
    listed = "".join(f"<channel name={channel}/>" for channel in channels)
    return f'<traceFormat xml:id="{key}">{listed}</traceFormat>'


XYT = layout('"X"', '"Y"', '"T"')
YX = layout('"Y"', '"X"')
SOURCE = f'<definitions><context xml:id="c"><inkSource>{YX}</inkSource></context></definitions>'


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("1 2, 3.5 -4,\n.5 1e2,", [(1, 2), (3.5, -4), (0.5, 100)]),
        ("10 20,'1'2,3-4", [(10, 20), (11, 22), (14, 18)]),
        ("10 20,'1'2,\"1\"0,0 1,!5!6", [(10, 20), (11, 22), (13, 24), (15, 27), (5, 6)]),
        ("1 2,* 3,'2 *,* *", [(1, 2), (1, 3), (3, 3), (5, 3)]),
        ("#A -#10", [(10, -16)]),
        ("1 2 T ?, 3 4", [(1, 2), (3, 4)]),
    ],
)
def test_values_are_decoded(text, points):
    assert read(f"<trace>{text}</trace>") == (tuple(points),)


@pytest.mark.parametrize(
    ("body", "point"),
    [
        (layout('"F"', '"Y"', '"X"') + "<trace>9 1 2</trace>", (2, 1)),
        (layout('"X"', '"Y" orientation="-ve"') + "<trace>1 2</trace>", (1, -2)),
        (XYT + "<trace>1 2 500</trace>", (1, 2, 0.5)),
        (XYT + '<trace timeOffset="2000">1 2 500</trace>', (1, 2, 2.5)),
        (layout('"X"', '"Y"', '"T" units="s"') + "<trace>1 2 3</trace>", (1, 2, 3)),
        (SOURCE + "<trace>1 2</trace>", (1, 2)),
        (SOURCE + '<trace contextRef="#c">1 2</trace>', (2, 1)),
        (SOURCE + '<traceGroup contextRef="#c"><trace>1 2</trace></traceGroup>', (2, 1)),
        (
            f'<definitions>{YX}</definitions><context traceFormatRef="#f"/><trace>1 2</trace>',
            (2, 1),
        ),
        (YX + '<trace contextRef="#DefaultContext">1 2</trace>', (1, 2)),
    ],
)
def test_the_format_in_force_is_followed(body, point):
    assert read(body) == ((point,),)


def test_only_what_the_pen_drew_is_read():
    body = """<definitions><trace xml:id="d">9 9</trace></definitions>
        <trace type="penUp">8 8</trace><trace/>
        <traceGroup><traceGroup><trace xml:id="a">1 1</trace></traceGroup></traceGroup>
        <trace continuation="begin">2 2</trace><trace continuation="end">3 3</trace>
        <traceGroup><traceView traceDataRef="#a"/></traceGroup>"""
    assert read(body) == (((1, 1),), ((2, 2), (3, 3)))


@pytest.mark.parametrize(
    "content",
    [
        b"<ink><trace>1 2</trace></ink>",
        b'<i:ink xmlns:i="http://www.w3.org/2003/InkML"><i:trace>1 2</i:trace></i:ink>',
        "<ink><trace>1 2</trace></ink>".encode("utf-16"),
    ],
)
def test_namespaces_and_encodings(content):
    assert read_inkml(content, "a") == (((1, 2),),)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("<trace>1 NaN</trace>", "'NaN'"),
        ("<trace>1 1e999</trace>", "finite"),
        ("<trace>'1 '2</trace>", "finite"),
        ("<trace>1 2, 3</trace>", "point 2 of the trace lacks its Y"),
        ("<trace>1 2 3 4 5 6</trace>", "6 values"),
        ("<trace>1 2", "well-formed"),
        ('<trace contextRef="#gone">1 2</trace>', "gone"),
        ('<context xml:id="c" contextRef="#c"/>', "each other"),
        (layout('"X"'), "X or Y"),
        (layout('"X"', '"Y"', '"T" units="moons"'), "moons"),
        ("<traceGroup>" * 200, "levels"),
    ],
)
def test_faults_say_what_and_where(body, words):
    with pytest.raises(InputError, match=words) as caught:
        read(body)
    assert str(caught.value.place) == "a, line 2"
    assert caught.value.fix


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b'<!DOCTYPE ink [<!ENTITY a "1 2">]><ink><trace>&a;</trace></ink>', "DTD"),
        (b"<svg/>", "<svg>"),
        (b"", "well-formed"),
        (b'<?xml version="1.0" encoding="nonsense"?><ink/>', "encoding"),
    ],
)
def test_other_documents_are_refused(content, words):
    with pytest.raises(InputError, match=words):
        read_inkml(content, "a")


@pytest.mark.parametrize(
    "ink", [(), pen.draw("arrow"), pen.timed(pen.write("it"), 1.7e9), (((1e-9, -1e20),),)]
)
def test_what_is_written_is_read_back_exactly(ink):
    content = write_inkml(ink)
    assert read_inkml(content, "a") == ink
    assert len(ElementTree.fromstring(content).findall("{*}trace")) == len(ink)
