"""The book and its moving figures in a real browser. Screenshots are left in build/screenshots."""
import json
import pathlib
import re
import shutil
import subprocess
import tempfile
import unittest
from typing import Any

from chromium import Chromium

ROOT = pathlib.Path(__file__).resolve().parents[2]
KEY_CODES = {"ArrowLeft": 37, "ArrowRight": 39, "ArrowDown": 40}
Rows = list[list[int]]


def kit(*arguments: str, given: str = "") -> str:
    return subprocess.run([ROOT / "build/bin/kit2048", *arguments], input=given, text=True,
                          capture_output=True, check=True).stdout


def rows_in(lines: list[str]) -> Rows:
    return [[int(tile) for tile in line.split()] for line in lines]


def solved_moves(seed: int) -> list[tuple[Rows, str, Rows]]:
    """Generated boards, each with a direction and the reference's answer."""
    text = kit("generate", "--problem", "super2048", "--seed", str(seed), "--cases", "100",
               "--size", "1..7")
    answers = re.split(r"Case #\d+:\n", kit("solve", "--problem", "super2048", given=text))[1:]
    cases = re.findall(r"\d+ ([a-z]+)\n((?:[\d ]+\n)+)", text)
    return [(rows_in(board.splitlines()), direction, rows_in(answer.splitlines()))
            for (direction, board), answer in zip(cases, answers, strict=True)]


class BookTest(unittest.TestCase):
    book: pathlib.Path
    browser: Any

    @classmethod
    def setUpClass(cls) -> None:
        folder = pathlib.Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, folder, ignore_errors=True)
        cls.book = folder / "the book"
        kit("export", "book", "--out", str(cls.book))
        cls.browser = Chromium(folder / "profile")
        cls.addClassCleanup(cls.browser.close)

    def tearDown(self) -> None:
        self.assertEqual(self.browser.seen("Runtime.exceptionThrown"), [])
        self.assertEqual(self.browser.seen("Network.loadingFailed"), [])
        for sent in self.browser.seen("Network.requestWillBeSent"):
            self.assertTrue(sent["request"]["url"].startswith((self.book.as_uri(), "data:")))

    def open(self, chapter: int, width: int = 1000, scheme: str = "light",
             motion: str = "reduce") -> None:
        self.browser.resize(width, 900)
        self.browser.call("Emulation.setEmulatedMedia", features=[
            {"name": "prefers-color-scheme", "value": scheme},
            {"name": "prefers-reduced-motion", "value": motion}])
        self.browser.open(next(self.book.glob(f"0{chapter}-*.html")).as_uri())

    def on(self, selector: str, script: str) -> Any:
        """What `script` makes of `it`, the first such element in a moving figure."""
        return self.browser.value_of(
            f"(it => ({script}) ?? null)(document.querySelector('.moving {selector}'))")

    def click(self, name: str, times: int = 1) -> None:
        for _ in range(times):
            self.on(f"[name={name}]", "it.click()")

    def choose(self, name: str, value: str) -> None:
        self.on(f"[name={name}]", f"it.value = '{value}', it.dispatchEvent(new Event('change'))")

    def press(self, *keys: str) -> None:
        for key in keys:
            if key in ("Tab", "Enter"):
                self.browser.press(key)
            else:
                self.browser.call("Input.dispatchKeyEvent", type="keyDown", key=key,
                                  windowsVirtualKeyCode=KEY_CODES.get(key, 0))

    def shown(self) -> Any:
        return self.on(".stage table:last-child", "[...it.rows].map(row => [...row.cells]"
                       ".map(cell => parseInt(cell.textContent) || 0))")

    def captions(self) -> Any:
        """From this step to the last."""
        seen = [self.on(".caption", "it.textContent")]
        while self.on("[name=next]", "it.ariaDisabled") == "false":
            self.click("next")
            seen.append(self.on(".caption", "it.textContent"))
        self.assertNotRegex(" ".join(seen), "[{}]|undefined")
        return seen

    def save(self, name: str) -> None:
        self.on(".panel", "it.parentNode.scrollIntoView()")
        self.browser.save(f"book-{name}.png")

    def test_the_move_and_each_last_step_agree_with_the_reference(self) -> None:
        self.open(1)
        cases = [case for seed in range(5) for case in solved_moves(seed)]
        results = self.browser.value_of(json.dumps(cases) + """.map(([board, wall]) => {
            const last = (kind, rows) => game2048.steps[kind](rows, wall).pop().board;
            const moved = [game2048.move(board, wall), last("turn", board), last("walk", board)];
            return wall === "up" || wall === "down" ? moved
                : [...moved, board.map(row => last("stack", [row])[0])];
        })""")
        self.assertEqual(len(cases), 500)
        for (board, direction, right), moved in zip(cases, results, strict=True):
            self.assertEqual(moved, [right] * len(moved), (board, direction))

    def test_the_search_agrees_with_the_reference_under_any_cuts(self) -> None:
        self.open(7)
        for seed in range(20):
            text = kit("generate", "--problem", "boj12100", "--seed", str(seed), "--size", "2..5")
            right = int(kit("solve", "--problem", "boj12100", given=text))
            self.assertEqual(self.browser.value_of(f"""[0, 1, 2, 3].map(bits => {{
                const search = game2048.searchWith({{idle: bits & 1, bound: bits & 2}});
                return search.outcomeOf(search.arriveAt({rows_in(text.splitlines()[1:])}, 5)).best;
            }})"""), [right] * 4, text)

    def test_the_tree_counts_what_the_chapters_table_says(self) -> None:
        table = re.findall(r"\| (?:plain search|.+ only|both) \| (.+) \| (.+) ",
                           (ROOT / "lessons/08-search-ten-moves.md").read_text())
        self.assertEqual(len(table), 4)
        self.open(8)
        for example in (0, 1):
            self.click("reset")
            self.click(f"example-{example}")
            for row, switch in ((1, "bound"), (3, "idle"), (2, "bound"), (0, "")):
                self.assertIn(f"played: {table[row][example]} of 1,398,100.",
                              self.on(".count", "it.textContent"))
                if switch:
                    self.click(switch)

    def test_a_tree_cuts_what_its_picture_cuts_and_opens_by_keyboard(self) -> None:
        self.open(8)
        pictures = "".join((ROOT / f"lessons/figures/{name}.txt").read_text()
                           for name in ("cut_idle_moves", "cut_by_the_bound"))
        self.assertEqual(self.browser.value_of(
            "[...document.querySelectorAll('.cut small')].map(note => note.textContent)"),
            re.findall("cut: .*", pictures))
        self.on(".branches summary", "it.focus()")
        self.press("Enter")
        self.assertFalse(self.on(".branches details", "it.open"))

    def test_the_stack_by_keyboard_alone(self) -> None:
        self.open(1)
        told = " ".join(self.captions())
        self.assertEqual(re.findall("empty|make|a merge made|differs|gaps.$", told),
                         ["empty", "empty", "make", "a merge made", "make", "differs", "gaps."])
        self.assertEqual(self.shown(), [[4, 8, 4, 0, 0]])
        self.on("[name=cell-0-0]", "it.focus()")
        self.press("+", "ArrowRight", "0", "ArrowRight", "ArrowRight", "-")
        self.press("Tab", "Tab", "ArrowDown", "Tab", "Tab", "Tab", *["Enter"] * 6)
        self.assertEqual(self.shown(), [[0, 0, 8, 2, 4]])

    def test_the_turns_on_a_board_of_ones_own(self) -> None:
        self.open(4)
        self.assertEqual(len(self.captions()), 6)
        self.assertEqual(self.shown(), [[0, 4, 4], [0, 0, 8], [0, 2, 8]])
        self.choose("size", "2×2")
        self.click("cell-1-0")
        self.choose("direction", "up")
        self.assertIn("Push down", self.captions()[3])
        self.assertEqual(self.shown(), [[4, 2], [0, 4]])
        self.click("reset")
        self.assertEqual(self.shown(), [[2, 2, 4], [0, 4, 4], [2, 0, 8]])

    def test_the_walk_goes_back_too_and_is_animated_unless_motion_is_reduced(self) -> None:
        for motion, animation in (("reduce", "none"), ("no-preference", "one-cell")):
            self.open(5, motion=motion)
            self.click("next")
            self.assertEqual(self.on(".ringed", "getComputedStyle(it).animationName"), animation)
        self.assertIn("flagged as merged", " ".join(self.captions()))
        self.assertEqual(self.shown(), [[4, 8, 0, 0, 0, 0]])
        self.click("back", 2)
        self.assertEqual(self.shown(), [[4, 4, 4, 0, 0, 0]])

    def test_every_link_leads_to_a_file_and_next_leads_through_the_contents(self) -> None:
        for page in self.book.glob("*.html"):
            for address in re.findall(r'(?:href|src)="(?!data:)([^"#]+)', page.read_text()):
                self.assertTrue((self.book / address).is_file(), address)
        order = re.findall(r'<li><a href="(.*?)"', (self.book / "index.html").read_text())
        self.assertEqual(len(order), 10)
        for before, after in zip(order, order[1:]):
            self.assertIn(f'rel="next" href="{after}"', (self.book / before).read_text())
            self.assertIn(f'rel="prev" href="{before}"', (self.book / after).read_text())

    def test_each_figure_fits_a_phone_at_its_largest(self) -> None:
        for chapter, size in ((1, "1×7"), (4, "5×5"), (5, "1×7"), (8, "5×5")):
            for width, scheme in ((1000, "light"), (320, "dark")):
                self.open(chapter, width, scheme)
                if chapter != 8:
                    self.click("next", 4)
                self.save(f"{chapter}-{scheme}")
            self.choose("size", size)
            self.assertLessEqual(self.on(".panel", "document.documentElement.scrollWidth"), 320)

    def test_nothing_spills_on_the_narrowest_phone(self) -> None:
        for chapter in range(1, 10):
            self.open(chapter, 320)
            self.browser.value_of("[...document.querySelectorAll('details')].map(e => e.open = 1)")
            self.assertEqual(self.browser.value_of("""[...document.querySelectorAll('body *')]
                .filter(e => e.scrollWidth > e.clientWidth + 1 && e.clientWidth > 0 &&
                             getComputedStyle(e).overflowX == 'visible')
                .map(e => e.tagName + '.' + e.className)"""), [], chapter)

    def test_korean_wraps_between_words_and_fits_a_phone(self) -> None:
        self.book = self.book.with_name("in Korean")
        kit("export", "book", "--lang", "ko", "--out", str(self.book))
        for chapter in range(1, 10):
            self.open(chapter, 320)
            self.assertLessEqual(self.browser.value_of("document.documentElement.scrollWidth"), 320)
            split_words = self.browser.value_of("""(text =>
                [...text.data.matchAll(/[가-힣]+/g)].filter(word => {
                    const range = new Range();
                    range.setStart(text, word.index);
                    range.setEnd(text, word.index + word[0].length);
                    return range.getClientRects().length > 1;
                }).map(word => word[0]))(document.querySelector('.chapter p').firstChild)""")
            self.assertEqual(split_words, [])


if __name__ == "__main__":
    unittest.main()
