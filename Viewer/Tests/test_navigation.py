"""The keys, the mouse and the filter."""

from playwright.sync_api import expect

from browser import PageTest
from recordings import shop


class NavigationTests(PageTest):
    def test_keys_move_through_steps_and_faults(self) -> None:
        self.open(shop())
        self.assert_at("Initial state")
        for keys, title in [
            ("ArrowDown", "Step 0"),
            ("End ArrowDown", "Step 4"),
            ("PageUp", "Initial state"),
            ("4 j j j k", "Step 1"),
            ("f j", "Step 3"),
            ("f f k", "Step 2"),
            ("F j", "Step 4"),
        ]:
            self.press(keys)
            self.assert_at(title)

    def test_tab_and_digits_reach_every_pane_by_role_and_name(self) -> None:
        self.open(shop(), at=2)
        panes = [
            self.page.get_by_role("listbox", name="Steps"),
            self.page.get_by_role("listbox", name="Changes"),
            self.page.get_by_role("tree", name="Features"),
            self.page.get_by_role("tree", name="State"),
            self.page.get_by_role("listbox", name="Effects"),
        ]
        for pane, tabs in zip(panes, [0, 2, 1, 1, 5]):
            self.press("Tab " * tabs)
            expect(pane).to_be_focused()
        for digit, pane in enumerate(panes, start=1):
            self.press(str(digit))
            expect(pane).to_be_focused()
            active = pane.get_attribute("aria-activedescendant")
            expect(pane.locator(f"#{active}")).to_have_attribute("aria-selected", "true")

    def test_branch_opens_by_key_and_stays_open_at_other_steps(self) -> None:
        self.open(shop(), at=1)
        self.press("4 ArrowRight ArrowRight")
        self.assertEqual(self.texts("#value div"), ["rows[0].id", "7"])
        expect(self.selected("state")).to_have_attribute("aria-level", "3")
        self.press("j")
        self.assertIn("id 7", self.rows("state"))
        self.press("ArrowLeft ArrowLeft")
        expect(self.selected("state")).to_have_attribute("aria-expanded", "false")
        self.press("2 Home")
        self.assertEqual(self.texts("#value div"), ["rows[1].isLiked", "true"])

    def test_enter_goes_from_a_feature_or_an_effect_to_its_steps(self) -> None:
        self.open(shop(), at=1)
        self.press("3 ArrowDown Enter")
        self.assertEqual(self.texts("#steps .number"), ["1", "3"])
        self.press("5 End Enter")
        self.assert_at("Step 2")
        expect(self.page.get_by_role("searchbox")).to_have_value("")

    def test_filter_keeps_the_steps_that_match_every_term(self) -> None:
        self.open(shop())
        for query, numbers in [
            ("TEA", ["0"]),
            ("rows[8]", ["2"]),
            ("saved setliked isliked", ["2"]),
            ("is:action -tick -query", ["2", "3"]),
            ("effect:1", ["0", "1"]),
            ("is:fault late", [""]),
            ("effect:99", []),
            ("(.*", []),
        ]:
            self.filter(query)
            self.assertEqual(self.texts("#steps .number"), numbers, query)
        self.assertEqual(self.texts("#steps-count"), ["0 of 5 steps"])
        self.press("Escape")
        self.assertEqual(self.texts("#steps-count"), ["5 steps"])

    def test_typing_a_filter_runs_no_shortcut(self) -> None:
        self.open(shop(), at=2)
        self.press("/ l i k e d Space - j f 3 ?")
        expect(self.page.get_by_role("searchbox")).to_have_value("liked -jf3?")

    def test_legend_opens_and_gives_the_focus_back(self) -> None:
        self.open(shop(), at=0)
        self.press("? j")
        expect(self.page.get_by_role("dialog", name="Keys")).to_be_visible()
        self.press("Escape j")
        expect(self.page.get_by_role("listbox", name="Steps")).to_be_focused()
        self.assert_at("Step 1")

    def test_mouse_selects_steps_and_opens_branches(self) -> None:
        self.open(shop())
        self.page.get_by_role("option", name=".tick").click()
        self.page.locator("#state [aria-expanded] .twisty").click()
        self.page.get_by_role("treeitem", name="[0]").dblclick()
        self.assertIn("isLiked true", self.rows("state"))
        self.page.get_by_role("option", name="search").dblclick()
        self.assert_at("Step 0")
        self.page.locator("#marks").click(position={"x": 280, "y": 8})
        self.assert_at("Step 2")

    def test_address_keeps_the_step(self) -> None:
        self.open(shop(), at=1)
        self.press("j")
        self.page.wait_for_url("**#2")
        self.page.reload()
        self.assert_at("Step 2")
