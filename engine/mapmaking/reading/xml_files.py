"""XML, parsed without following anything that it refers to, and the results of a SPARQL query that come in it."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from linework.engine.errors import Place, Source, fail
from linework.engine.files.text import cleaned, encoding_of, printable
from linework.engine.mapmaking.reading.features import with_written_geometry
from linework.engine.mapmaking.reading.file_contents import Contents, table_of
from linework.engine.mapmaking.reading.files import File, unreadable


def parse_xml(file: File) -> tuple[Element, Source]:
    """The root, with no namespaces on its tags, and the text for messages to quote.

    The parser gets the bytes, since XML declares its own encoding.
    """
    data = file.read()
    source = Source(file.name, cleaned(data.decode(encoding_of(data), "replace"), file.name))
    try:
        root: Element = fromstring(data.lstrip())
    except ParseError as error:
        place = Place(source, error.position[0], error.position[1] + 1)
        raise fail(f"This is not valid XML: {ErrorString(error.code)}.", place, "Export it again.") from None
    except DefusedXmlException:
        raise fail(f"{source.name} declares XML entities, which a map does not need.", hint="Remove them.") from None
    except (LookupError, ValueError):
        raise unreadable(file, "XML in an unusual encoding", "Export it again as UTF-8.") from None
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root, source


def places_of(tag: str, source: Source) -> Iterator[Place]:
    """The line of each element with this tag. It never runs out: the last is repeated."""
    line, before = 1, 0
    for match in re.finditer(rf"<(?:[\w.-]+:)?{tag}\b", source.text):
        line, before = line + source.text.count("\n", before, match.start()), match.start()
        yield Place(source, line, 1)
    while True:
        yield Place(source, line, 1)


def text_of(element: Element | None) -> str:
    return "" if element is None else " ".join(cleaned("".join(element.itertext()), "The XML").split())


def read_sparql(root: Element, source: Source) -> Contents:
    records = [
        ({printable(binding.get("name", "")): text_of(binding) for binding in result.findall("binding")}, place)
        for result, place in zip(root.findall("results/result"), places_of("result", source), strict=False)
    ]
    if not records:
        raise fail(f"{source.name} has no results.", hint="The query found nothing. Change it, and run it again.")
    order = {printable(variable.get("name", "")): "" for variable in root.findall("head/variable")}
    return with_written_geometry(table_of([(order | records[0][0], records[0][1]), *records[1:]]))
