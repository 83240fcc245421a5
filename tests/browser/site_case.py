"""A test with `kit2048 web` and a browser. Screenshots are left in build/screenshots."""
import json
import os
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
KEY_CODES = {"Tab": 9, "Enter": 13, "Escape": 27, "Home": 36, "ArrowLeft": 37, "ArrowUp": 38,
             "ArrowRight": 39, "ArrowDown": 40, "Delete": 46, "+": 187}
CTRL = 2


class SiteCase(unittest.TestCase):
    start_browser: type = Chromium

    @classmethod
    def setUpClass(cls):
        cls.folder = pathlib.Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.folder, ignore_errors=True)
        cls.browser = cls.start_browser(cls.folder / "profile")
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
             "--track", "python", "--port", str(port)], stdout=subprocess.PIPE, text=True,
            env={**os.environ, "KIT2048_LANG": ""})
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

    def old_texts(self):
        self.click("#old-texts")
        self.wait_to_see("#old-texts-list")
        texts = self.browser.value_of(
            "[...document.querySelectorAll('#old-texts-list pre')].map(e => e.textContent)")
        self.click("#old-texts-dialog form button")
        return texts

    def choose(self, select, value):
        self.do(f"{select}.value = {value!r}, {select}.dispatchEvent(new Event('change'))")

    def drag_in(self, path):
        data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            self.browser.call("Input.dispatchDragEvent", type=kind, x=900, y=200, data=data)
        self.wait_to_see("#notice", path.name)

    def reload(self):
        self.visit(self.browser.value_of("location.hash.slice(1)"))

    def screenshots(self, name):
        for width, scheme in ((390, "light"), (1280, "dark"), (1280, "light")):
            self.emulate(width, scheme)
            self.assertLessEqual(self.browser.value_of("document.documentElement.scrollWidth"),
                                 width)
            self.do("document.getElementById('bench').scrollIntoView()")
            self.browser.save(f"site-{name}-{width}-{scheme}.png")
