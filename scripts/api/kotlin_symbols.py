"""Reads the public declarations of Kotlin that is written in explicit API mode."""

import re
from pathlib import Path

COMMENT = re.compile(r"/\*.*?\*/|^\s*//[^\n]*", re.DOTALL | re.MULTILINE)
START = re.compile(
    r"^( *)(?:(public|internal|private) )?(?:\w+ )*?(class|interface|object|fun|va[lr])\b",
    re.MULTILINE,
)
ENTRY = re.compile(r"\b[A-Z][A-Z_]*\b(?=\s*[,;}])")


def signature(text: str, start: int) -> str:
    """The declaration that begins at `start`, up to its body."""
    depth = 0
    for end in range(start, len(text)):
        depth += (text[end] == "(") - (text[end] == ")")
        is_line_end = text[end] == "\n" and text[end - 1] not in ":,"
        if depth < 0 or (depth == 0 and (is_line_end or text[end] in "{=")):
            break
    line = re.sub(r"\s+", " ", text[start:end]).strip()
    line = re.sub(r"( get\(\)| by lazy|,)$", "", line)
    line = re.sub(r"(private|internal) (va[lr]) ", "", line)
    line = re.sub(r" (internal|private) constructor\(.*?\)(?= :|$)", "", line)
    return line.replace("( ", "(").replace(", )", ")")


def listing(folders: list[Path]) -> list[str]:
    lines: set[str] = set()
    for path in (path for folder in folders for path in folder.rglob("*.kt")):
        text = COMMENT.sub("", path.read_text())
        package = re.findall(r"^package (\S+)", text, re.MULTILINE)[0]
        # The name of each enclosing declaration, by its indentation, or "" if it isn't public.
        owners: dict[int, str] = {}
        for match in START.finditer(text):
            indent = len(match[1])
            owners = {depth: owner for depth, owner in owners.items() if depth < indent}
            line = signature(text, match.start())
            is_public = match[2] == "public" and all(owners.values())
            named = re.search(r"(?:class|interface|object) (\w+)", line)
            place = ".".join([package, *owners.values()])
            owners[indent] = (named[1] if named else "Companion") if is_public else ""
            if not is_public:
                continue
            lines.add(f"{place}: {line.removeprefix('public ')}")
            if "enum class" in line:
                body = text[match.end() : text.index("}", match.end()) + 1]
                lines.update(
                    f"{place}.{owners[indent]}: case {case}" for case in ENTRY.findall(body)
                )
    return sorted(lines)
