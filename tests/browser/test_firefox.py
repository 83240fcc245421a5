"""The site's main paths, in Firefox."""
import unittest

from firefox import Firefox
from site_case import ROOT, SOLUTIONS, SiteCase

ARROW_LEFT, ARROW_RIGHT = "\ue012", "\ue014"


class FirefoxTest(SiteCase):
    start_browser = Firefox

    def setUp(self):
        self.workspace = self.folder / self.id()
        self.start_server(port=0)
        self.browser.resize(1280, 860)

    def tearDown(self):
        self.browser.open("about:blank")

    def test_a_step_is_typed_hinted_passed_and_left(self):
        self.visit("course")
        self.click("#to-editor")
        self.browser.type("#mine ")
        self.wait_until(lambda: self.file_in_editor().read_text().startswith("#mine "), "the save")
        self.click("#hint")
        self.wait_to_see("#hints", "Hint")
        self.write((SOLUTIONS / "merge_line.py").read_text())
        self.click("#check")
        self.wait_to_see("#next")
        self.assertTrue(self.old_texts()[0].startswith("#mine "))
        self.click("#next")
        self.wait_to_see("#file-name", "four_directions")

    def test_a_program_is_judged_and_stepped_through(self):
        self.visit("judge/boj12100")
        self.write((ROOT / "examples/class/student04.c").read_text())
        self.click("#submit")
        self.wait_to_see(".located-line")
        self.click("#first-wrong")
        self.assertTrue(self.text_of("#replay .wrong"))

    def test_the_game_is_played_by_keys(self):
        self.visit("play")
        self.write((SOLUTIONS / "four_directions.py").read_text())
        self.browser.type(ARROW_LEFT + ARROW_RIGHT + ARROW_LEFT)
        self.wait_for("/so far: [23]/.test(document.getElementById('game-state').innerText)")


if __name__ == "__main__":
    unittest.main()
