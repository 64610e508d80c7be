"""Tests and recordings that are taken from the page."""

import os
import shlex
import subprocess
from pathlib import Path

from playwright.sync_api import expect

from browser import PageTest
from inspector import LiveTest
from recordings import shop


class LiveExportTests(LiveTest):
    def save(self, link: str) -> Path:
        with self.page.expect_download() as download:
            self.page.get_by_role("link", name=link, exact=True).click()
        return download.value.path()

    def test_range_of_steps_becomes_a_test_to_copy_or_save(self) -> None:
        self.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.start_likes().run("rename 1", "name Ada", "name Grace")
        self.assert_at("Step 6")
        self.press("m Tab 5")
        expect(self.page.locator("#last-headline")).to_have_text('.typed("Ada")')
        expect(self.page.locator("#test-text")).to_contain_text('.typed("Ada")')
        [source] = self.texts("#test-text")
        self.assertIn("TestStore", source)
        self.assertNotIn("Grace", source)

        self.page.get_by_role("button", name="Copy").click()
        expect(self.page.locator("#test-note")).to_have_text("Copied.")
        self.assertEqual(self.page.evaluate("navigator.clipboard.readText()"), source)
        self.assertEqual(self.save("Save").read_text(encoding="utf-8"), source)

        self.page.get_by_label("First step").fill("6")
        expect(self.page.locator("#test-note")).to_contain_text("Choose steps from 0 to 6")
        expect(self.page.get_by_role("button", name="Copy")).to_be_disabled()

    def test_recording_is_saved_whole(self) -> None:
        self.send(shop())
        self.assert_at("Step 4")
        saved = self.save("Save recording").read_text(encoding="utf-8")
        self.assertEqual(saved, shop().text())


class FileExportTests(PageTest):
    def test_page_of_a_file_gives_a_command_that_writes_the_test(self) -> None:
        record = self.folder / "likes.jsonl"
        script = b"rename 1\nname Ada\nname Grace\n"
        likes = [os.environ["LIKES"], "--record", str(record)]
        subprocess.run(likes, input=script, capture_output=True, check=True)
        name = "-it's $(a) `b`.jsonl"
        self.open(record.read_text(encoding="utf-8"), at=2, name=name)
        expect(self.page.get_by_role("slider")).to_have_count(0)
        self.press("m Tab 5")
        expect(self.page.locator("#test-text")).to_contain_text("5")

        words = shlex.split(self.texts("#test-text")[0])
        self.assertEqual(words[:3], ["swift", "run", "runnel-cli"])
        command = [os.environ["RUNNEL_CLI"], *words[3:]]
        source = subprocess.check_output(command, cwd=self.folder, encoding="utf-8")
        self.assertIn('.typed("Ada")', source)
        self.assertNotIn("Grace", source)
