"""The site loses no text."""
import unittest

from site_case import EDITOR, SiteCase


class TextsTest(SiteCase):
    def saved(self, text):
        file = self.file_in_editor()
        self.write(text)
        self.wait_until(lambda: file.read_text() == text, "the save")
        return file

    def block_calls(self, is_blocked):
        self.browser.call("Network.setBlockedURLs", urls=["*/api/*"] * is_blocked)

    def compose(self, text):
        self.browser.call("Input.imeSetComposition", text=text, selectionStart=1, selectionEnd=1)

    def test_what_a_stale_editor_replaces_outlives_a_restart(self):
        self.visit("course")
        stub = self.code()
        file = self.saved("# solved")
        self.browser.open("about:blank")
        self.stop_server(self.server)
        file.write_text(stub)
        self.start_server(port=0)
        self.visit("course")
        self.assertEqual(self.old_texts()[0], "# solved")
        self.click("#old-texts-list button")
        self.wait_until(lambda: file.read_text() == "# solved", "its return")

    def test_a_draft_outlives_a_dropped_file_and_a_reload(self):
        self.visit("judge/boj12100")
        self.write("# draft")
        (self.folder / "b.py").write_text("# dropped")
        self.drag_in(self.folder / "b.py")
        self.reload()
        self.assertEqual((self.code(), self.old_texts()), ("# dropped", ["# draft"]))

    def test_neither_editor_overwrites_the_other(self):
        self.visit("course")
        file = self.file_in_editor()
        file.write_text("# theirs")
        self.wait_for(f"{EDITOR}.getValue() == '# theirs'")
        for choice, kept, other in (("#keep-mine", "# mine 1", "# theirs 1"),
                                    ("#keep-theirs", "# theirs 2", "# mine 2")):
            mine, theirs = sorted((kept, other))
            self.block_calls(True)
            self.write(mine)
            file.write_text(theirs)
            self.block_calls(False)
            self.wait_to_see("#conflict")
            self.screenshots("conflict")
            self.assertEqual((self.code(), file.read_text()), (mine, theirs))
            # Before the choice, so that no other tab can cost the only copy.
            self.assertIn(mine, self.old_texts())
            self.click(choice)
            self.wait_until(lambda: not self.text_of("#conflict"), choice)
            self.assertEqual((self.code(), file.read_text()), (kept, kept))
            self.assertIn(other, self.old_texts())

    def test_neither_a_closed_tab_nor_a_stopped_server_loses_text(self):
        self.visit("course")
        file = self.file_in_editor()
        self.write("# just before closing")
        self.browser.open("about:blank")
        self.wait_until(lambda: file.read_text() == "# just before closing", "the last save")
        self.visit("course")
        port = self.browser.value_of("location.port")
        self.stop_server(self.server)
        self.write("# with no server")
        self.wait_to_see("#rescue", "Download")
        self.click("#to-editor")
        self.browser.call("Input.insertText", text="refused")
        self.assertEqual(self.code(), "# with no server")
        self.screenshots("gone")
        own, self.workspace = self.workspace, self.folder / "another"
        self.start_server(port)
        self.visit("course")
        self.assertIn("def merge_line", self.code())
        self.stop_server(self.server)
        self.workspace = own
        self.start_server(port)
        self.visit("course")
        self.assertEqual(file.read_text(), "# with no server")

    def test_korean_is_composed_through_a_save_and_an_outside_change(self):
        self.visit("course")
        file = self.saved("# ")
        self.do(f"{EDITOR}.focus(), {EDITOR}.execCommand('goDocEnd')")
        self.compose("ㅎ")
        self.compose("하")
        self.wait_until(lambda: file.read_text() == "# 하", "a save in mid-syllable")
        file.write_text("# theirs")
        self.wait_until(lambda: list(self.workspace.glob(".kit2048/history/*/2.txt")), "a poll")
        self.compose("한")
        self.browser.call("Input.insertText", text="한")
        self.wait_to_see("#conflict")
        self.assertEqual((self.code(), file.read_text()), ("# 한", "# theirs"))

    def test_a_double_click_forgets_one_attempt_and_that_is_undone(self):
        self.visit("judge/boj12100")
        self.choose("language", "Python")
        for count, text in enumerate(("(", "(("), 1):
            self.write(text)
            self.click("#submit")
            self.wait_for(f"attempts.children.length == {count}")
        self.click("#history summary")
        for clicks in (1, 2):
            self.do("attempts.querySelector('button:last-child')"
                    f".dispatchEvent(new MouseEvent('click', {{detail: {clicks}}}))")
            self.wait_to_see("#attempts", "Forgotten")
        self.assertEqual(self.text_of("#attempts").count("Forgotten"), 1)
        self.click("#attempts button:last-child")
        self.wait_until(lambda: "Forgotten" not in self.text_of("#attempts"), "the undoing")
        self.reload()
        self.assertEqual(self.browser.value_of("attempts.children.length"), 2)

    def test_a_board_built_by_hand_outlives_a_submission_and_a_reload(self):
        self.visit("judge/kattis2048")
        self.click("#own-board summary")
        self.click("#cells button")
        board = self.text_of("#cells")
        self.write("import sys\nprint(sys.stdin.read()[:-2])\n")
        self.click("#submit")
        self.wait_to_see("#take-failing")
        self.assertEqual(self.text_of("#cells"), board)
        self.visit("judge")
        self.assertEqual(self.browser.value_of("problem.value"), "kattis2048")
        self.click("#own-board summary")
        self.assertEqual(self.text_of("#cells"), board)


if __name__ == "__main__":
    unittest.main()
