"""Opens the pages that runnel-cli writes. `make test-viewer` sets the variables read here."""

from __future__ import annotations

import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import ClassVar

from playwright.sync_api import Browser, Locator, expect, sync_playwright

from recordings import Recording

# These only end a test that hangs.
PATIENCE = 120_000
expect.set_options(timeout=PATIENCE / 8)


class BrowserTest(unittest.TestCase):
    """A test with a page, which notes what the page logs and asks for."""

    browser: ClassVar[Browser]

    @classmethod
    def setUpClass(cls) -> None:
        playwright = sync_playwright().start()
        cls.addClassCleanup(playwright.stop)
        path = os.environ.get("CHROMIUM")
        cls.browser = playwright.chromium.launch(executable_path=path, timeout=PATIENCE)
        cls.addClassCleanup(cls.browser.close)

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.page = self.browser.new_page(viewport={"width": 1400, "height": 900})
        self.addCleanup(self.page.close)
        self.page.set_default_timeout(PATIENCE)
        self.problems: list[str] = []
        self.requests: set[str] = set()
        self.page.on("pageerror", lambda error: self.problems.append(str(error)))
        self.page.on("console", lambda message: self.problems.append(message.text))
        self.page.on("request", lambda request: self.requests.add(request.url.split("#")[0]))

    def press(self, keys: str) -> None:
        for key in keys.split():
            self.page.keyboard.press(key)

    def filter(self, query: str) -> None:
        self.press("/")
        self.page.keyboard.insert_text(query)
        self.press("Enter")

    def rows(self, pane: str) -> list[str]:
        """The text of each row that a pane shows, with a space between its parts."""
        rows: list[str] = self.page.locator(f"#{pane} .row").evaluate_all(
            """rows => rows.map(row => [...row.querySelectorAll("span:not(:has(*), :empty)")]
                .map(part => part.textContent).join(" "))"""
        )
        return rows

    def texts(self, selector: str) -> list[str]:
        return self.page.locator(selector).all_text_contents()

    def selected(self, pane: str) -> Locator:
        return self.page.locator(f'#{pane} [aria-selected="true"]')

    def assert_at(self, title: str) -> None:
        expect(self.page.locator("#details-title")).to_have_text(title)


class PageTest(BrowserTest):
    """A test of a file's page. It also fails if the page logs an error or asks for another file."""

    def tearDown(self) -> None:
        self.assertEqual(self.problems, [])
        self.assertEqual(self.requests, {(self.folder / "page.html").as_uri()})

    def open(self, recording: Recording | str, at: int | None = None, name: str = "a") -> None:
        text = recording if isinstance(recording, str) else recording.text()
        source, page = self.folder / name, self.folder / "page.html"
        source.write_bytes(text.encode())
        command = [os.environ["RUNNEL_CLI"], "view", str(source), "-o", str(page)]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.page.goto(page.as_uri() + ("" if at is None else f"#{at}"))
        expect(self.page.locator("#loading")).to_have_count(0)
