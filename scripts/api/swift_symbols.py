"""Reads a module's public symbols from its symbol graphs."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Json = dict[str, Any]

# The compiler adds these to nearly every type, and which it lists differs between its versions.
IMPLIED = {"Copyable", "Escapable", "SendableMetatype", "BitwiseCopyable"}


def graphs(folder: Path) -> list[Json]:
    return [json.loads(path.read_text()) for path in sorted(folder.glob("*.symbols.json"))]


def written_symbols(graph: Json) -> Iterator[Json]:
    """The symbols that are in the source, without those that a conformance brings."""
    for symbol in graph["symbols"]:
        is_synthesized = "::SYNTHESIZED::" in symbol["identifier"]["precise"]
        if not is_synthesized and symbol["kind"]["identifier"] != "swift.extension":
            yield symbol


def name(symbol: Json) -> str:
    return ".".join(symbol["pathComponents"])


def where(constraints: list[Json]) -> str:
    parts = [
        f"{each['lhs']}{' ==' if each['kind'] == 'sameType' else ':'} {each['rhs']}"
        for each in constraints
        if each["rhs"] not in IMPLIED
    ]
    return f" [where {', '.join(parts)}]" if parts else ""


def availability(symbol: Json) -> str:
    """What limits a symbol's use. Deprecating one breaks nothing, so that isn't listed."""
    limits = [
        f"{entry['domain']} {entry['introduced']['major']}" if "introduced" in entry else "never"
        for entry in symbol.get("availability", [])
        if "introduced" in entry or entry.get("isUnconditionallyUnavailable")
    ]
    return f" [available {', '.join(sorted(limits))}]" if limits else ""


def listing(folder: Path) -> list[str]:
    lines: set[str] = set()
    for graph in graphs(folder):
        names = {symbol["identifier"]["precise"]: name(symbol) for symbol in graph["symbols"]}
        relations = graph["relationships"]
        required = {r["source"] for r in relations if r["kind"] == "requirementOf"}
        required -= {r["target"] for r in relations if r["kind"] == "defaultImplementationOf"}
        for symbol in written_symbols(graph):
            text = "".join(fragment["spelling"] for fragment in symbol["declarationFragments"])
            text = re.sub(r"\s+", " ", text)
            text += where(symbol.get("swiftExtension", {}).get("constraints", []))
            text += availability(symbol)
            if symbol["identifier"]["precise"] in required and not re.match(
                r"associatedtype .* = ", text
            ):
                text += " [required]"
            lines.add(f"{'.'.join(symbol['pathComponents'][:-1]) or '-'}: {text}")
        for relation in relations:
            if relation["kind"] in ("conformsTo", "inheritsFrom") and relation["source"] in names:
                # A protocol that isn't public has no name here.
                fallback = relation.get("targetFallback", "").partition(".")[2]
                target = names.get(relation["target"], fallback)
                if target and target not in IMPLIED:
                    conditions = where(relation.get("swiftConstraints", []))
                    lines.add(f"{names[relation['source']]}: is {target}{conditions}")
    return sorted(lines)


def undocumented(folder: Path) -> list[str]:
    return [
        f"{symbol['location']['uri'].removeprefix('file://')}:"
        f"{symbol['location']['position']['line'] + 1}: {name(symbol)} has no doc comment"
        for graph in graphs(folder)
        for symbol in written_symbols(graph)
        if "location" in symbol and "docComment" not in symbol
    ]
