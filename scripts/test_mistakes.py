#!/usr/bin/env python3
"""Checks what the compiler says about the usual mistakes.

Usage: test_mistakes.py MODULES

MODULES is the folder of the built Swift modules. Each `// error: WORDS` comment in
Tests/Mistakes/Mistakes.swift needs an error with those words on the next line.
"""

import re
import subprocess
import sys
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent / "Tests" / "Mistakes" / "Mistakes.swift"
COMMENT = re.compile(r" *// error: (.+)")
ERROR = re.compile(r"^.+Mistakes\.swift:(\d+):\d+: error: (.+)$", re.MULTILINE)


def main(arguments: list[str]) -> None:
    if len(arguments) != 1:
        raise SystemExit(__doc__)
    lines = enumerate(SOURCE.read_text().splitlines(), start=1)
    wanted = {number + 1: match[1] for number, line in lines if (match := COMMENT.match(line))}
    command = ["swiftc", "-typecheck", "-swift-version", "6", "-I", arguments[0], str(SOURCE)]
    output = subprocess.run(command, capture_output=True, text=True, check=False).stderr
    errors = [(int(number), text) for number, text in ERROR.findall(output)]

    problems = [f"{number}: unexpected: {text}" for number, text in errors if number not in wanted]
    for number, words in wanted.items():
        found = [text for line, text in errors if line == number]
        if not any(words in text for text in found):
            problems.append(f"{number}: expected {words!r}, got {found}")
    if problems:
        raise SystemExit("\n".join(f"{SOURCE}:{problem}" for problem in problems))
    print(f"{len(wanted)} mistakes get their messages.")


if __name__ == "__main__":
    main(sys.argv[1:])
