"""`kit2048 web` in a real browser. Screenshots are left in build/screenshots."""
import json
import pathlib
import shutil
import signal
import subprocess
import tempfile
import time
import unittest

from chromium import Chromium

ROOT = pathlib.Path(__file__).resolve().parents[2]
SOLUTIONS = ROOT / "reference/solutions/python"
EDITOR = "document.querySelector('.CodeMirror').CodeMirror"
MARKUP = "<img src=x onerror=document.title='ran'>"
KEY_CODES = {"Tab": 9, "Enter": 13, "Escape": 27, "Home": 36, "ArrowLeft": 37, "ArrowUp": 38,
             "ArrowRight": 39, "ArrowDown": 40, "Delete": 46, "+": 187}
CTRL = 2


class SiteTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = pathlib.Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.folder, ignore_errors=True)
        cls.browser = Chromium(cls.folder / "profile")
        cls.addClassCleanup(cls.browser.close)

    def setUp(self):
        self.workspace = self.folder / self.id()
        self.start_server(port=0)
        self.emulate(1280, "light")

    def tearDown(self):
        # A refusal is thrown to the page's last handler, which shows it.
        self.assertEqual([event for event in self.browser.seen("Runtime.exceptionThrown")
                          if "Refusal" not in json.dumps(event)], [])
        self.browser.open("about:blank")

    def start_server(self, port):
        self.server = subprocess.Popen(
            [ROOT / "build/bin/kit2048-web", "web", "--workspace", self.workspace, "--no-open",
             "--track", "python", "--port", str(port)], stdout=subprocess.PIPE, text=True)
        self.addCleanup(self.stop_server, self.server)
        self.address = self.server.stdout.readline().strip()

    def stop_server(self, server):
        server.send_signal(signal.SIGINT)
        server.wait()
        server.stdout.close()

    def emulate(self, width, scheme):
        self.browser.resize(width, 860)
        self.browser.call("Emulation.setEmulatedMedia",
                          features=[{"name": "prefers-color-scheme", "value": scheme}])

    def visit(self, place):
        self.browser.open("about:blank")
        self.browser.open(f"{self.address}#{place}")
        self.wait_for("document.title.includes('·')")

    def wait_until(self, condition, what):
        deadline = time.monotonic() + 120
        while not condition():
            self.assertLess(time.monotonic(), deadline, f"{what}: {self.text_of('#output')}")
            time.sleep(0.05)

    def wait_for(self, expression):
        self.wait_until(lambda: self.browser.value_of(f"Boolean({expression})"), expression)

    def wait_to_see(self, selector, text=""):
        self.wait_until(lambda: (shown := self.text_of(selector)) and text in shown, selector)

    def text_of(self, selector):
        return self.browser.value_of(f"[...document.querySelectorAll({selector!r})]"
                                     ".filter(e => e.offsetHeight).map(e => e.innerText).join()")

    def do(self, script):
        self.assertTrue(self.browser.value_of(f"{script}, true"))

    def click(self, selector):
        self.do(f"document.querySelector({selector!r}).click()")

    def focus(self, selector):
        self.do(f"document.querySelector({selector!r}).focus()")

    def press(self, *keys, modifiers=0):
        for key in keys:
            for kind in ("keyDown", "keyUp"):
                self.browser.call("Input.dispatchKeyEvent", type=kind, key=key, modifiers=modifiers,
                                  windowsVirtualKeyCode=KEY_CODES[key])

    def code(self):
        return self.browser.value_of(f"{EDITOR}.getValue()")

    def write(self, text):
        self.do(f"{EDITOR}.setValue({json.dumps(text)})")

    def file_in_editor(self):
        return pathlib.Path(self.browser.value_of("document.getElementById('file-name').title"))

    def backups(self):
        return [backup.read_text() for backup in self.workspace.glob("**/backups/**/*.*")]

    def screenshots(self, name):
        for width, scheme in ((390, "light"), (1280, "dark"), (1280, "light")):
            self.emulate(width, scheme)
            self.assertLessEqual(self.browser.value_of("document.documentElement.scrollWidth"),
                                 width)
            self.do("document.getElementById('bench').scrollIntoView()")
            self.browser.save(f"site-{name}-{width}-{scheme}.png")

    def test_a_dropped_program_is_judged_stepped_through_and_kept(self):
        self.visit("judge/boj12100")
        self.write("# what was here")
        source = "// 똠방각하\n" + (ROOT / "examples/class/student04.c").read_text()
        self.do("window.dataTransfer = new DataTransfer(), dataTransfer.items.add("
                f"new File([new Uint8Array({list(source.encode('cp949'))})], 'a.c')),"
                "dispatchEvent(new DragEvent('drop', {dataTransfer}))")
        self.wait_to_see("#notice", "a.c")
        self.assertEqual(self.code(), source)
        self.assertEqual(self.browser.value_of("language.value"), "C")
        self.click("#submit")
        self.assertIn("Running", self.text_of("#running"))
        self.wait_to_see("#headline.bad")
        self.assertTrue(self.text_of(".located-line"))
        self.click("#first-wrong")
        self.assertTrue(self.text_of("#replay .wrong"))
        self.screenshots("judge")
        self.focus("#replay-at")
        self.press("Home")
        self.focus("#later")
        self.press("ArrowRight")
        self.assertIn("Step 2 of", self.text_of("#replay-place"))
        line = self.text_of(".current-line .CodeMirror-linenumber")
        self.assertIn(f"Line {line},", self.text_of("#replay-step"))

        self.click("#undo")
        self.assertEqual(self.code(), "# what was here")
        self.wait_for("attempts.children.length == 1")
        self.click("#attempts button")
        self.wait_to_see("#notice", "attempt")
        self.assertEqual(self.code(), source)
        self.click("#attempts button:last-child")
        self.wait_for("attempts.children.length == 0")

    def test_a_picked_java_program_is_judged(self):
        self.visit("judge/super2048")
        picker = self.browser.call("Runtime.evaluate", expression="document.querySelector('#file')")
        self.browser.call("DOM.setFileInputFiles", objectId=picker["result"]["objectId"],
                          files=[str(SOLUTIONS.parent / "java/programs/Super2048Refactored.java")])
        self.wait_to_see("#notice", "Super2048Refactored.java")
        self.click("#submit")
        self.wait_to_see("#headline.good")

    def test_a_board_made_by_keys_is_run_and_output_stays_text(self):
        self.visit("judge/boj12100")
        self.write(f"import sys\nprint({MARKUP!r}, *sys.stdin.read().split())\n")
        self.click("#own-board summary")
        self.do("size.value = 2, size.dispatchEvent(new Event('change'))")
        self.click("#clear")
        self.focus("#cells button")
        self.press("+", "ArrowRight", "+", "Delete", "ArrowDown", "+", "+")
        self.screenshots("board")
        self.assertEqual(self.browser.value_of("document.querySelectorAll('#input').length"), 1)
        self.click("#try")
        self.wait_to_see("#evidence", f"{MARKUP} 2 2 0 0 4")
        self.assertEqual(self.browser.value_of("output.querySelectorAll('img').length"), 0)

    def test_a_run_is_cancelled(self):
        self.visit("judge/boj12100")
        self.write("import time\ntime.sleep(20)\n")
        self.do("language.value = 'Python'")
        self.click("#submit")
        self.wait_until(lambda: self.text_of("#running") and any(
            event["response"]["url"].endswith("progress")
            for event in self.browser.seen("Network.responseReceived")), "progress")
        self.click("#cancel")
        self.wait_to_see("#notice", "cancelled")
        self.assertEqual(self.text_of("#running, #headline"), "")

    def test_a_step_is_hinted_solved_and_reset(self):
        self.visit("course")
        stub = self.code()
        self.click("#hint")
        self.wait_to_see("#hints", "Hint 1")
        self.screenshots("course")
        self.click("#solution")
        self.wait_to_see("#spoiler", "has not passed")
        self.click("#spoil")
        self.wait_to_see("#solution-text", "def merge_line")
        self.click("dialog form button")
        self.assertEqual(self.text_of("dialog"), "")
        self.write(self.browser.value_of("document.getElementById('solution-text').textContent"))
        self.press("Enter", modifiers=CTRL)
        self.wait_to_see("#next")
        self.assertRegex(self.text_of("#course-progress"), "^1 of")
        self.click("#reset")
        self.wait_to_see("#notice", "backups")
        self.assertEqual(self.code(), stub)

    def test_the_compiled_tracks_are_checked_too(self):
        self.visit("course")
        for track, solution in (("cpp", "merge_line.cpp"), ("java", "java/MergeLine.java")):
            self.do(f"track.value = {track!r}, track.dispatchEvent(new Event('change'))")
            self.wait_to_see("#file-name", pathlib.Path(solution).name)
            self.write("(")
            self.click("#check")
            self.wait_to_see("#headline.bad", "compile")
            self.write((SOLUTIONS.parent / solution).read_text())
            self.click("#check")
            self.wait_to_see("#headline.good")

    def test_a_whole_program_is_run_and_skipped(self):
        self.visit("course")
        self.click("#steps .program")
        self.wait_to_see("#skip")
        self.write("print('my own output')\n")
        self.click("#run")
        self.wait_to_see("#evidence", "my own output")
        self.click("#skip")
        self.wait_to_see("#file-name", "merge_line")
        self.assertEqual(self.text_of("#steps .skipped"), "2+")

    def test_the_keyboard_indents_and_leaves_the_editor(self):
        self.visit("course")
        stub = self.code()
        self.click("#to-editor")
        self.press("Tab", "Escape", "Tab")
        self.assertEqual(self.code(), "    " + stub)
        self.assertEqual(self.browser.value_of("document.activeElement.id"), "check")

    def test_a_link_and_another_track_keep_their_own_files(self):
        self.visit("course/merge_line")
        self.write("# mine")
        self.click("#chapter a[href^='02-']")
        self.wait_to_see("#chapter h1", "Four directions")
        self.assertEqual(self.code(), "# mine")
        python_file = self.file_in_editor()
        self.do("track.value = 'cpp', track.dispatchEvent(new Event('change'))")
        self.wait_to_see("#file-name", "merge_line.cpp")
        self.click("#undo")
        self.assertEqual(self.code(), self.file_in_editor().read_text())
        self.assertEqual(python_file.read_text(), "# mine")

    def test_neither_editor_overwrites_the_other(self):
        self.visit("course")
        file = self.file_in_editor()
        file.write_text("# theirs")
        self.wait_for(f"{EDITOR}.getValue() == '# theirs'")
        for choice, kept, other in (("#keep-mine", "# mine 1", "# theirs 1"),
                                    ("#keep-theirs", "# theirs 2", "# mine 2")):
            mine, theirs = sorted((kept, other))
            self.browser.call("Network.setBlockedURLs", urls=["*/api/*"])
            self.write(mine)
            file.write_text(theirs)
            self.browser.call("Network.setBlockedURLs", urls=[])
            self.wait_to_see("#conflict")
            self.screenshots("conflict")
            self.assertEqual((self.code(), file.read_text()), (mine, theirs))
            self.click(choice)
            self.wait_until(lambda: other in self.backups() and not self.text_of("#conflict"),
                            choice)
            self.wait_to_see("#notice", "backups")
            self.assertEqual((self.code(), file.read_text()), (kept, kept))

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
        self.wait_to_see("#gone", "kit2048 web")
        self.screenshots("gone")
        own, self.workspace = self.workspace, self.folder / "another"
        self.start_server(port)
        self.visit("course")
        self.assertIn("def merge_line", self.code())
        self.stop_server(self.server)
        self.workspace = own
        self.start_server(port)
        self.visit("course")
        self.wait_until(lambda: file.read_text() == "# with no server", "the copy's return")

    def test_the_game_stops_at_the_first_wrong_move(self):
        self.visit("course/four_directions")
        self.write((SOLUTIONS / "four_directions.py").read_text() + "\nmove_down = move_up\n")
        self.click("#play summary")
        self.focus("#game-board")
        self.press("ArrowLeft")
        self.wait_to_see("#game-state", "Correct moves")
        self.screenshots("game")
        self.press("ArrowDown")
        self.wait_to_see("#notice", "stopped")
        self.assertTrue(self.text_of("#evidence .wrong"))
        self.screenshots("game-stopped")


if __name__ == "__main__":
    unittest.main()
