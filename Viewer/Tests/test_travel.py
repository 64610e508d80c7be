"""The page moves the example in time."""

from playwright.sync_api import expect

from inspector import Likes, LiveTest


class TravelTests(LiveTest):
    def start_renaming(self) -> Likes:
        """Step 4 opens the dialog, and steps 5 and 6 type in it."""
        likes = self.start_likes()
        likes.run("rename 1", "name Ada", "name Grace")
        self.assert_at("Step 6")
        return likes

    def assert_shows(self, likes: Likes, step: int, text: str) -> None:
        screen = likes.screen()
        self.assertIn(f"~ Step {step} of", screen)
        self.assertIn(text, screen)
        self.assert_status(f"App paused, showing step {step}")
        self.assert_at(f"Step {step}")
        expect(self.page.get_by_role("slider")).to_have_value(str(step))

    def assert_resumes(self, likes: Likes) -> None:
        screen = likes.screen()
        self.assertNotIn("~ Step", screen)
        self.assertIn("Name: Grace", screen)
        self.assertIn("Name: Hedy", likes.run("name Hedy"))

    def test_keys_move_the_app_and_resume_it(self) -> None:
        likes = self.start_renaming()
        for keys, step, text in [
            ("[", 5, "Name: Ada"),
            ("k", 4, "Name: Aoi Sample"),
            ("[", 3, "== Like history =="),
            ("]", 4, "== Rename =="),
        ]:
            self.press(keys)
            self.assert_shows(likes, step, text)
        self.press("r")
        self.assert_resumes(likes)
        self.assert_status("Connected, and live")
        self.assert_at("Step 7")

        # Selecting a step moves a live app only when asked to.
        self.press("k k k t")
        self.assert_shows(likes, 4, "Name: Aoi Sample")

    def test_slider_and_buttons_move_the_app_and_resume_it(self) -> None:
        likes = self.start_renaming()
        slider = self.page.get_by_role("slider")
        box = slider.bounding_box()
        assert box
        slider.click(position={"x": box["width"] / 2, "y": box["height"] / 2})
        self.assert_shows(likes, 3, "== Like history ==")
        self.press("ArrowRight")
        self.assert_shows(likes, 4, "Name: Aoi Sample")
        self.page.get_by_role("button", name="Step the app forward").click()
        self.assert_shows(likes, 5, "Name: Ada")
        self.page.get_by_role("button", name="Resume").click()
        self.assert_resumes(likes)

    def test_quick_moves_end_at_the_last(self) -> None:
        likes = self.start_renaming()
        self.press("[ [ [ [ [ ] ] [ [ [ [ [ [")
        while "~ Step 0 of" not in likes.screen():
            pass
        self.assert_status("App paused, showing step 0")
        self.assert_at("Step 0")

    def test_page_follows_the_apps_own_controls(self) -> None:
        likes = self.start_renaming()
        likes.run("earlier")
        self.assert_status("App paused, showing step 5")
        self.assert_at("Step 5")
        self.page.reload()
        self.assert_at("Step 5")
        likes.run("live")
        self.assert_status("Connected, and live")
        self.assert_at("Step 6")

    def test_step_that_the_app_has_forgotten_is_refused(self) -> None:
        likes = self.start_likes()
        likes.run("rename 1", *(f"name {number}" for number in range(1000)))
        self.assert_at("Step 1004")
        slider = self.page.get_by_role("slider")
        expect(slider).to_have_attribute("min", "5")
        self.filter("#2")
        self.press("t")
        expect(self.page.locator("#note")).to_have_text(
            "The app can go back only as far as step 5."
        )
        slider.press("Home")
        self.assert_shows(likes, 5, "Name: 0")
        expect(self.page.locator("#note")).to_be_hidden()

    def test_closing_the_page_resumes_the_app(self) -> None:
        likes = self.start_renaming()
        self.press("[")
        self.assert_shows(likes, 5, "Name: Ada")
        self.page.close()
        self.assert_resumes(likes)
