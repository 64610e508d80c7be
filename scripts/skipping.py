"""What a script does when a program that it needs is missing."""

import os
import sys
from pathlib import Path
from typing import NoReturn


def report_skip(reason: str) -> None:
    """Says that something is skipped. That is a failure only in CI."""
    script = Path(sys.argv[0]).name
    if os.environ.get("CI"):
        raise SystemExit(f"{script}: {reason}")
    print(f"{script}: skipped, because {reason}")


def skip(reason: str) -> NoReturn:
    """Ends the script with that message."""
    report_skip(reason)
    raise SystemExit(0)
