"""What the panes show."""

import json
import random
import re

from playwright.sync_api import expect

from browser import PageTest
from recordings import Recording, delete, put, random_walk, shop, splice


class ContentTests(PageTest):
    def test_step_shows_its_details_diff_state_and_features(self) -> None:
        self.open(shop(), at=2)
        details = dict(zip(self.texts("#details dt"), self.texts("#details dd")))
        self.assertEqual(details["Action"], ".liked")
        self.assertEqual(details["Feature"], "Row at Shop.rows[8]")
        self.assertEqual(details["Mutations"], ".setLiked(true)")
        self.assertEqual(details["Outputs"], '.toast("Saved")')
        self.assertIn("effect 2 (id: save) at App/App.swift:12", details["Effects"])
        self.assertEqual(self.rows("changes"), ["rows[1].isLiked changed false → true"])
        self.assertEqual(self.rows("features"), ["Shop", "Row .rows[7]", "Row .rows[8]"])
        state = ['query "tea"', "rows 2 items has changes", "[0] {id: 7, isLiked: false}"]
        state += ["[1] has changes", "id 8", "isLiked true changed", "sheet null"]
        self.assertEqual(self.rows("state"), state)

    def test_feature_tree_follows_starts_and_stops(self) -> None:
        self.open(shop(), at=0)
        self.assertEqual(self.rows("features"), ["Shop"])
        self.press("j")
        self.assertEqual(self.texts("#features .kind"), ["started", "started"])
        self.filter("#3")
        self.assertEqual(self.rows("features"), ["Shop", "Row .rows[7] stopped", "Row .rows[8]"])
        self.press("End")
        self.assertEqual(self.rows("features"), ["Shop", "Row .rows[8]"])

    def test_selected_feature_opens_its_state(self) -> None:
        self.open(shop(), at=2)
        self.press("3 ArrowUp")
        self.assertEqual(self.texts("#value div"), ["rows[0]", "{id: 7, isLiked: false}"])
        self.assertIn("id 7", self.rows("state"))

    def test_diff_derives_what_each_kind_of_edit_replaced(self) -> None:
        recording = Recording({"byName": {"a b": 1}, "list": ["x", "y"], "phase": ".idle"})
        recording.step(
            ".edit",
            delete("byName", "a b"),
            put({"n": 1}, "byName", "c"),
            put(2, "byName", "c", "n"),
            splice(1, 1, ["z"], "list"),
            put({".failed": "<secret>"}, "phase"),
        )
        self.open(recording, at=0)
        changes = ['byName["a b"] removed 1', "byName.c added {n: 1}", "byName.c.n changed 1 → 2"]
        self.assertEqual(self.rows("changes")[:3], changes)
        self.press("2 End")
        changes = ['list[1] removed "y"', 'list[1] added "z"']
        changes += ["phase changed .idle → {.failed: <secret>}"]
        self.assertEqual(self.rows("changes")[-3:], changes)
        expect(self.selected("state")).to_contain_text("phase")

    def test_replaced_root_is_compared_by_property(self) -> None:
        recording = Recording({"same": [1], "text": "a" * 300 + "b"})
        recording.step(".reset", put({"same": [1], "text": "a" * 300 + "c"}))
        self.open(recording, at=0)
        start = "…" + "a" * 12
        self.assertEqual(self.rows("changes"), [f'text changed "{start}b" → "{start}c"'])

    def test_mark_follows_a_row_that_a_later_edit_moves(self) -> None:
        recording = Recording({"list": ["a", "b"]})
        recording.step(".edit", put("B", "list", 1), splice(0, 0, ["new"], "list"))
        self.open(recording, at=0)
        self.assertEqual(self.rows("state")[1:], ['[0] "new" added', '[1] "a"', '[2] "B" changed'])

    def test_state_is_right_after_any_jump(self) -> None:
        recording, values = random_walk(seed=1, steps=300)
        self.open(recording)
        for step in random.Random(2).choices(range(len(values)), k=25):
            self.filter(f"#{step}")
            self.press("4 Home")
            [shown] = self.texts("#value .text")
            as_json = '"text"' if shown == "text" else re.sub(r"(\w+):", r'"\1":', shown)
            self.assertEqual(json.loads(as_json), values[step], f"at step {step}")

    def test_each_store_has_its_own_state(self) -> None:
        recording = Recording({"count": 0})
        recording.step(".add", put(1, "count"))
        recording.root(2, "Session", {"user": None})
        recording.step(".signIn", put("ada", "user"), feature=2)
        recording.step(".add", put(2, "count"))
        self.open(recording, at=1)
        self.assertEqual(self.rows("state"), ['user "ada" changed'])
        self.assertEqual(self.rows("features"), ["App", "Session"])
        self.press("j")
        self.assertEqual(self.rows("changes"), ["count changed 1 → 2"])
        self.filter("#0")
        self.assertEqual(self.rows("features"), ["App"])

    def test_bars_span_their_effects_and_grow_with_the_zoom(self) -> None:
        def bars() -> list[dict[str, float]]:
            boxes: list[dict[str, float]] = self.page.locator(".bar").evaluate_all(
                "bars => bars.map(bar => bar.getBoundingClientRect().toJSON())"
            )
            return boxes

        self.open(shop(), at=1)
        self.assertEqual(self.texts("#effects .outcome"), ["finished", "failed", "running"])
        search, save, watch = bars()
        # The first two last 2 ms and start 4 ms apart, and the third never ends.
        self.assertAlmostEqual(save["width"], search["width"], delta=1)
        self.assertAlmostEqual(save["left"] - search["left"], 2 * search["width"], delta=1)
        self.assertGreater(watch["right"], 1380)
        self.press("+")
        self.assertAlmostEqual(bars()[0]["width"], 2 * search["width"], delta=1)
        self.page.get_by_role("button", name="Fit").click()
        self.assertEqual(bars()[0], search)

    def test_effect_from_before_the_recording_is_not_put_down_to_another_feature(self) -> None:
        recording = Recording({})
        recording.child(2, "Clock", ".clock")
        recording.step(".tap")
        recording.effect(1, "tick", feature=2)
        self.open(recording, at=0)
        self.assertEqual(self.texts("#details dt"), ["Action", "Feature"])

    def test_fault_shows_its_cause_fix_and_site(self) -> None:
        self.open(shop())
        self.page.get_by_role("button", name="2 faults").click()
        facts = ["Nothing caught an error.", "Mend it.", "App/App.swift:30", "Shop"]
        self.assertEqual(self.texts("#details dd"), facts)
        expect(self.page.locator("#cut-short")).to_be_hidden()

    def test_recording_that_was_cut_short_says_so(self) -> None:
        self.open(shop().text()[:-20])
        expect(self.page.get_by_text("was cut short")).to_be_visible()
        self.assertEqual(self.texts("#steps-count"), ["4 steps"])

    def test_recording_of_nothing_opens(self) -> None:
        self.open('{"format":"runnel-recording","version":1}\n')
        self.press("j k f F + 0 2 End 3 ArrowRight 4 ArrowLeft Enter 5 Enter Escape")
        self.filter("#0")
        self.assertEqual(self.texts("#steps-count"), ["0 steps"])

    def test_unknown_lines_and_keys_are_ignored(self) -> None:
        recording = Recording({"count": 0})
        recording.add("weather", time="soon", feature=[])
        recording.step(".add", put(1, "count"), mood={"fine": True})
        self.open(recording.text().replace("\n", "\r\n"), at=0)
        self.assertEqual(self.rows("changes"), ["count changed 0 → 1"])

    def test_colours_follow_the_system(self) -> None:
        self.open(shop())
        pane = self.page.locator(".pane.steps")
        expect(pane).to_have_css("background-color", "rgb(255, 255, 255)")
        self.page.emulate_media(color_scheme="dark")
        expect(pane).to_have_css("background-color", "rgb(23, 28, 37)")
