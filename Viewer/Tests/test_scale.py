"""Large recordings. The page is quick because it builds only what is in view."""

from playwright.sync_api import expect

from browser import PageTest
from recordings import Recording, large, splice


class ScaleTests(PageTest):
    def assert_small(self) -> None:
        self.assertLess(self.page.locator("*").count(), 1000)

    def test_100000_steps_over_10000_rows_keep_the_page_small(self) -> None:
        self.open(large(), at=0)
        self.assertIn("and 9,900 more", self.texts("dd.started")[0])
        self.assert_small()

        self.press("End")
        self.assertEqual(self.rows("changes")[0], "rows[9999].likedAt changed 89999 → 99999")
        self.assertEqual(self.texts("#effects-count"), ["50,000 effects"])
        expect(self.selected("steps")).to_have_attribute("aria-posinset", "100001")
        for pane in ["steps", "features", "effects"]:
            expect(self.selected(pane)).to_be_in_viewport()
            expect(self.selected(pane)).to_contain_text(".rows[9999]")
        self.assert_small()

        self.filter("rows[4321]")
        self.assertEqual(self.texts("#steps-count"), ["10 of 100,000 steps"])
        self.press("Home")
        self.assertEqual(self.rows("changes")[0], "rows[4321].likedAt changed null → 4321")
        expect(self.selected("state")).to_be_in_viewport()
        self.assertEqual(self.texts("#value div"), ["rows[4321].likedAt", "4321"])
        self.press("Escape")

        self.page.locator("#steps").evaluate("list => list.scrollTop = list.scrollHeight / 2")
        expect(self.page.get_by_role("option", name=".liked(50005)")).to_be_in_viewport()
        self.assert_small()

    def test_list_taller_than_a_browser_allows_scrolls_to_its_end(self) -> None:
        recording = Recording({"list": []})
        recording.step(".load", splice(0, 0, list(range(200_000)), "list"))
        self.open(recording, at=0)
        self.page.locator("#changes").evaluate("list => list.scrollTop = list.scrollHeight")
        last = self.page.get_by_role("option", name="list[199999]")
        expect(last).to_be_in_viewport(ratio=0.9)
        last.click()
        self.assertEqual(self.texts("#value div"), ["list[199999]", "199999"])
        self.assert_small()
