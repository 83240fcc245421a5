"""The site shows nothing stale."""
import subprocess
import unittest

from site_case import EDITOR, ROOT, SOLUTIONS, SiteCase


class TruthTest(SiteCase):
    def in_terminal(self, *arguments):
        subprocess.run([ROOT / "build/bin/kit2048", *arguments, "--workspace", self.workspace],
                       capture_output=True, check=True)

    def test_a_pass_holds_for_its_code_alone_wherever_it_was_earned(self):
        self.visit("course/merge_line")
        right = (SOLUTIONS / "merge_line.py").read_text()
        file = self.file_in_editor()
        file.write_text(right)
        self.in_terminal("hint", "merge_line")
        self.wait_to_see("#standing", "has passed")
        self.wait_for(f"{EDITOR}.getValue() == {right!r}")
        self.click("#check")
        self.wait_to_see("#headline.good")
        file.write_text(right + "merge_line = None\n")
        self.wait_to_see("#standing", "changed since it passed")
        self.wait_until(lambda: not self.text_of("#headline, #next"), "the pass to go")
        self.write("# a note\n" + right)
        self.wait_to_see("#next")
        self.click("#next")
        self.wait_to_see("#file-name", "four_directions")

    def test_marks_go_when_the_text_changes(self):
        self.visit("course")
        self.write("\n(")
        self.click("#check")
        self.wait_to_see(".located-line .CodeMirror-linenumber", "2")
        self.write("\n\n(")
        self.assertEqual(self.text_of(".located-line"), "")
        self.assertIn("has changed", self.text_of("#stale"))

    def test_one_hint_is_one_card_and_outlives_a_reload(self):
        self.visit("course")
        self.write("def merge_line(line):\n    return sorted(line, key=lambda tile: tile == 0)\n")
        self.click("#hint")
        self.wait_to_see("#hints", "Hint 1")
        card = self.text_of("#hints")
        self.reload()
        self.assertEqual((self.text_of("#hints"), card.count("Hint 1")), (card, 1))

    def test_a_tab_keeps_its_track(self):
        self.visit("course")
        self.in_terminal("hint", "--track", "java")
        self.click("#steps a[href$='/rotate']")
        self.wait_to_see("#file-name", "otate")
        self.assertEqual(self.text_of("#file-name"), "rotate.py")

    def test_a_reload_cancels_an_endless_run(self):
        self.visit("judge/boj12100")
        self.write("import time\ntime.sleep(100)\n")
        self.choose("language", "Python")
        self.click("#submit")
        self.wait_until(lambda: any(
            event["response"]["url"].endswith("progress")
            for event in self.browser.seen("Network.responseReceived")), "progress")
        self.browser.call("Network.setBlockedURLs", urls=["*/api/cancel"])
        self.browser.open("about:blank")
        self.browser.call("Network.setBlockedURLs", urls=[])
        self.visit("judge/boj12100")
        self.write("(")
        self.choose("language", "Python")
        self.click("#submit")
        self.wait_for("attempts.children.length > 0")
        # Had the first run gone on to its end, it would be an attempt too.
        self.assertEqual(self.browser.value_of("attempts.children.length"), 1)

    def test_a_dropped_files_language_goes_with_its_text(self):
        self.visit("judge/super2048")
        self.drag_in(SOLUTIONS.parent / "programs/super2048_refactored.cpp")
        self.do(f"{EDITOR}.focus(), {EDITOR}.execCommand('selectAll')")
        self.browser.call("Input.insertText",
                          text=(SOLUTIONS / "programs/super2048_refactored.py").read_text())
        self.wait_for("language.value == ''")
        self.click("#submit")
        self.wait_to_see("#headline.good")


if __name__ == "__main__":
    unittest.main()
