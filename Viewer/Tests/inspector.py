"""Runs `runnel-cli inspect` and apps for it, and opens its page."""

from __future__ import annotations

import http.client
import os
import queue
import subprocess
import threading
from urllib.parse import urlsplit

from playwright.sync_api import expect

from browser import PATIENCE, BrowserTest
from recordings import Recording


class Program:
    """A running program, and the lines that it prints."""

    def __init__(self, *command: str, **variables: str) -> None:
        self.process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            env={**os.environ, **variables},
        )
        self.lines: queue.Queue[str | None] = queue.Queue()
        self.reader = threading.Thread(target=self.read)
        self.reader.start()

    def read(self) -> None:
        for line in self.process.stdout or []:
            self.lines.put(line.rstrip("\n"))
        self.lines.put(None)

    def line(self) -> str:
        line = self.lines.get(timeout=PATIENCE / 1000)
        assert line is not None, "The program has ended."
        return line

    def kill(self) -> None:
        with self.process:
            self.process.kill()
            self.reader.join()


class Likes(Program):
    """The example in its line mode, which prints a screen whenever it is moved in time."""

    def __init__(self, address: str) -> None:
        super().__init__(os.environ["LIKES"], "--language", "en", "--inspect", address)
        self.screen()

    def screen(self) -> str:
        """The next screen, after the line that says where in time it is, if it is in the past."""
        lines: list[str] = []
        while (line := self.line()) or not any(seen.startswith("==") for seen in lines):
            lines.append(line)
        return "\n".join(lines)

    def run(self, *commands: str) -> str:
        """The screen after the last command."""
        assert self.process.stdin
        self.process.stdin.write("".join(f"{command}\n" for command in commands))
        self.process.stdin.flush()
        return [self.screen() for _ in commands][-1]


class Sender:
    """Sends a recording as an app would, for what the example can't be made to do."""

    def __init__(self, address: str, recording: Recording) -> None:
        self.address = urlsplit(address)
        self.recording = recording
        self.offset = 0

    def send(self, skipped: int = 0) -> None:
        """Sends what the recording has gained."""
        data = self.recording.text().encode()
        while body := data[self.offset : self.offset + (256 << 10)]:
            query = f"app=1&take=1&offset={self.offset}&skipped={skipped}&earliest=0"
            connection = http.client.HTTPConnection(self.address.netloc, timeout=PATIENCE / 1000)
            connection.request("POST", f"{self.address.path}app/lines?{query}", body)
            with connection.getresponse() as response:
                assert response.status == 204, response.read()
            self.offset += len(body)


class LiveTest(BrowserTest):
    """A test of the server's page. It also fails if the page logs an error or asks elsewhere."""

    def setUp(self) -> None:
        super().setUp()
        self.start_server(port=0)
        self.page.goto(self.address)
        self.assert_status("Waiting for an app")

    def tearDown(self) -> None:
        # Chromium logs each request that fails, as they do while the server is away.
        self.assertEqual([text for text in self.problems if "Failed to load" not in text], [])
        self.assertEqual([url for url in self.requests if not url.startswith(self.address)], [])

    def start_server(self, port: int) -> None:
        command = [os.environ["RUNNEL_CLI"], "inspect", "--port", str(port)]
        self.server = Program(*command, XDG_STATE_HOME=str(self.folder))
        self.addCleanup(self.server.kill)
        self.address = self.server.line()

    def start_server_again(self) -> None:
        self.start_server(urlsplit(self.address).port or 0)

    def start_likes(self) -> Likes:
        """Starts the example, whose step 1 loads its first page."""
        likes = Likes(self.address)
        self.addCleanup(likes.kill)
        self.assert_status("Connected, and live")
        self.assert_at("Step 1")
        return likes

    def send(self, recording: Recording) -> Sender:
        sender = Sender(self.address, recording)
        sender.send()
        return sender

    def assert_status(self, text: str) -> None:
        expect(self.page.locator("#status")).to_have_text(text)

    def assert_count(self, text: str) -> None:
        expect(self.page.locator("#steps-count")).to_have_text(text)
