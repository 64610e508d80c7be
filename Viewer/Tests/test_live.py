"""The page fills as an app runs, and outlasts the app and the server."""

from playwright.sync_api import expect

from browser import PATIENCE
from inspector import LiveTest, Sender
from recordings import Recording, large, put, shop
from test_text import MARKUP


class LiveTests(LiveTest):
    def test_page_follows_the_example_until_another_step_is_selected(self) -> None:
        self.press("j k f F [ ] t r + 0 3 End Enter 5 Enter m Escape")
        likes = self.start_likes()
        likes.run("rename 1", "name Ada")
        self.assert_at("Step 5")
        self.assertEqual(self.rows("changes"), ['rename.text changed "Aoi Sample" → "Ada"'])
        expect(self.selected("features")).to_contain_text("Rename")
        self.assertEqual(self.texts("#effects .outcome"), ["finished"])

        self.press("k")
        likes.run("save")
        self.assert_count("11 steps")
        self.assert_at("Step 4")
        expect(self.page.locator("#effects .outcome")).to_have_text(["finished"] * 2)
        self.press("n")
        self.assert_at("Step 10")
        self.assertEqual(self.texts("#features-count"), ["13 features"])
        self.assertNotIn("Rename", self.texts("#features .name"))

        self.press("k 1 End")
        likes.run("rename 2")
        self.assert_at("Step 13")

    def test_line_at_a_time_gives_the_same_panes_as_all_at_once(self) -> None:
        def panes() -> list[list[str]]:
            self.assert_at("Step 4")
            names = ["steps", "changes", "features", "state", "effects"]
            return [*map(self.rows, names), self.texts(".note, #faults, .tick")]

        recording = shop()
        lines, recording.lines = recording.lines[3:], recording.lines[:3]
        sender = self.send(recording)
        self.assert_at("Initial state")
        for line in lines:
            recording.lines.append(line)
            with self.page.expect_request(f"**from={len(recording.lines) - 1}&*"):
                sender.send()
        grown = panes()
        self.assertEqual(grown[2], ["Shop", "Row .rows[8]"])
        self.assertIn("2 faults", grown[-1])
        self.page.reload()
        self.assertEqual(panes(), grown)

    def test_filter_applies_to_what_arrives(self) -> None:
        recording = shop()
        sender = self.send(recording)
        self.assert_at("Step 4")
        self.filter("feature:3")
        recording.step(".liked", feature=3)
        recording.step(".tick")
        sender.send()
        self.assert_count("3 of 7 steps")
        self.assert_at("Step 5")
        recording.effect(4, "late")
        sender.send()
        expect(self.page.locator("#effects-count")).to_have_text("4 effects")
        self.assertEqual(self.texts("#steps .number"), ["1", "2", "5"])

    def test_scrolling_back_stops_following(self) -> None:
        recording = large(steps=100, rows=2)
        sender = self.send(recording)
        self.assert_at("Step 99")
        self.page.locator("#steps").evaluate("list => list.scrollTop = 0")
        expect(self.page.get_by_role("button", name="Follow", pressed=False)).to_be_visible()
        recording.step(".more")
        sender.send()
        self.assert_count("101 steps")

        self.page.get_by_role("option", name=".liked(3)").hover()
        self.page.mouse.down()
        recording.step(".more")
        with self.page.expect_request(f"**from={len(recording.lines) - 1}&*"):
            sender.send()
        self.page.mouse.up()
        self.assert_count("102 steps")
        self.assert_at("Step 3")

    def test_page_starts_afresh_when_the_app_restarts(self) -> None:
        likes = self.start_likes()
        likes.run("rename 1")
        self.assert_at("Step 4")
        self.press("k")
        likes.kill()
        self.assert_status("The app has disconnected")
        self.assert_count("5 steps")
        expect(self.page.get_by_role("slider")).to_be_disabled()

        self.start_likes().run("rename 2")
        self.assert_at("Step 4")
        self.assert_count("5 steps")
        self.assertIn("Ren Sample", self.rows("changes")[0])
        self.assertEqual(self.texts("#effects-count"), ["1 effect"])

    def test_page_and_app_carry_on_when_the_server_restarts(self) -> None:
        likes = self.start_likes()
        likes.run("rename 1", "name Ada")
        self.assert_at("Step 5")
        self.press("[")
        self.assertIn("Name: Aoi Sample", likes.screen())
        self.server.kill()
        self.assert_status("Cut off from the inspector")
        self.assert_count("6 steps")
        self.assertIn("Name: Ada", likes.screen())

        likes.run("name Grace")
        self.start_server_again()
        self.assert_status("Connected, and live")
        expect(self.page.locator("#note")).not_to_contain_text("isn't answering")
        likes.run("name Hedy")
        expect(self.page.locator("#changes .values")).to_have_text('"Grace"→"Hedy"')
        self.press("[")
        self.assertIn("Name: Grace", likes.screen())

    def test_page_says_that_steps_were_dropped(self) -> None:
        Sender(self.address, shop()).send(skipped=1234)
        expect(self.page.locator("#note")).to_contain_text("dropped, 1234 in all")

    def test_markup_from_the_example_is_text(self) -> None:
        text = " ".join(MARKUP)
        self.start_likes().run("rename 1", f"name {text}\u202e")
        self.assert_at("Step 5")
        self.assertEqual(self.texts("#value .text"), [text + "\\u{202e}"])
        self.press("m")
        expect(self.page.locator("#test-text")).to_contain_text("<img src=x")
        expect(self.page.locator("b, img")).to_have_count(0)
        expect(self.page.locator("script")).to_have_count(2)

    def test_markup_is_text_in_every_field(self) -> None:
        text = " ".join(MARKUP)
        recording = Recording({text: text}, name=text)
        recording.child(2, text, text)
        recording.step(text, put(text, text), started=[2], mutations=[text])
        recording.effect(1, text)
        recording.fault(text, fix=text)
        self.send(recording)
        self.assert_at("Fault")
        for selector in [".headline", "dd.cause", "dd.fix", "#features .name", "#effects .name"]:
            self.assertIn(text, self.texts(selector), selector)
        expect(self.page.locator("b, img")).to_have_count(0)

    def test_100000_steps_arrive_and_the_page_stays_small(self) -> None:
        recording = Recording({"n": -1})
        for step in range(100_000):
            recording.step(".add", put(step, "n"))
        self.send(recording)
        expect(self.page.locator("#details-title")).to_have_text("Step 99999", timeout=PATIENCE)
        self.assert_count("100,000 steps")
        self.assertEqual(self.rows("changes"), ["n changed 99998 → 99999"])
        expect(self.selected("steps")).to_be_in_viewport()
        self.assertLess(self.page.locator("*").count(), 1000)
        self.filter("#1234")
        self.assertEqual(self.rows("changes"), ["n changed 1233 → 1234"])
