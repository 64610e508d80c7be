#!/usr/bin/env python3
"""Copies snippets from code that CI compiles into the docs.

Usage: snippets.py [--check]

A snippet is the lines between `// snippet: NAME` and `// end snippet` in a Swift file under Tests,
Platforms or Examples. A whole Swift or Kotlin file there is a snippet too, named by its path in
the repository. In a page, each Swift block follows the line `<!-- snippet: NAME -->`, and a Kotlin
block may. With --check nothing is written, and a page that is out of date is an error.

The pages are README.md, those in docs and in the DocC catalogs, and the examples' READMEs.
"""

import os
import re
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CODE = ["Tests", "Platforms", "Examples"]
SNIPPET = re.compile(r"^ *// snippet: (\S+)\n(.*?)^ *// end snippet$", re.MULTILINE | re.DOTALL)
MARKER = re.compile(r"^ *// (?:snippet: \S+|end snippet)\n", re.MULTILINE)
BLOCK = re.compile(
    r"(?:<!-- snippet: (\S+) -->\n)?^```(swift|kotlin)\n.*?^```$", re.MULTILINE | re.DOTALL
)


def files(top: str, *suffixes: str) -> Iterator[Path]:
    """The files under a folder, apart from those in .build and other hidden folders."""
    for folder, folders, names in os.walk(ROOT / top):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield from (Path(folder, name) for name in sorted(names) if name.endswith(suffixes))


def pages() -> list[Path]:
    return [
        ROOT / "README.md",
        *files("docs", ".md"),
        *(page for page in files("Sources", ".md") if ".docc/" in str(page.relative_to(ROOT))),
        *files("Examples", "README.md"),
    ]


def read_snippets() -> dict[str, str]:
    snippets: dict[str, str] = {}
    for path in (path for top in CODE for path in files(top, ".swift", ".kt")):
        text = path.read_text()
        snippets[str(path.relative_to(ROOT))] = MARKER.sub("", text).strip("\n")
        for name, code in SNIPPET.findall(text):
            if name in snippets:
                raise SystemExit(f"{path}: a second snippet is named {name}")
            snippets[name] = textwrap.dedent(code).strip("\n")
    return snippets


def fill(page: Path, snippets: dict[str, str]) -> str:
    """Returns a page's text with each block replaced by its snippet."""
    text = page.read_text()

    def block(match: re.Match[str]) -> str:
        name, language = match.groups()
        if not name and language == "kotlin":
            return match[0]
        if name not in snippets:
            line = text.count("\n", 0, match.start()) + 1
            problem = f"no snippet is named {name}" if name else "this block names no snippet"
            raise SystemExit(f"{page}:{line}: {problem}")
        return f"<!-- snippet: {name} -->\n```{language}\n{snippets[name]}\n```"

    return BLOCK.sub(block, text)


def main(arguments: list[str]) -> None:
    if arguments not in ([], ["--check"]):
        raise SystemExit(__doc__)
    snippets = read_snippets()
    for page in pages():
        text = fill(page, snippets)
        if text == page.read_text():
            continue
        if arguments:
            raise SystemExit(f"{page}: a snippet is out of date. Run `make format`.")
        page.write_text(text)


if __name__ == "__main__":
    main(sys.argv[1:])
