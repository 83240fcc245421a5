"""Headless Firefox, driven over its Marionette socket."""
import json
import socket
import subprocess
import time


class Firefox:
    def __init__(self, profile):
        profile.mkdir()
        (profile / "user.js").write_text('user_pref("marionette.port", 0);\n')
        self.process = subprocess.Popen(
            ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile],
            stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        port = profile / "MarionetteActivePort"
        while not (port.exists() and port.read_text()):
            if self.process.poll() is not None:
                raise EOFError("Firefox has gone")
            time.sleep(0.1)
        self.connection = socket.create_connection(("127.0.0.1", int(port.read_text())))
        self.replies = self.connection.makefile("rb")
        self.receive()
        self.call("WebDriver:NewSession")

    def receive(self):
        length = b""
        while (digit := self.replies.read(1)).isdigit():
            length += digit
        return json.loads(self.replies.read(int(length)))

    def call(self, command, **parameters):
        message = json.dumps([0, 1, command, parameters]).encode()
        self.connection.sendall(b"%d:%s" % (len(message), message))
        _, _, error, result = self.receive()
        if error:
            raise RuntimeError(error["message"])
        return result

    def open(self, url):
        self.call("WebDriver:Navigate", url=url)

    def value_of(self, expression):
        script = f"return ({expression})"
        return self.call("WebDriver:ExecuteScript", script=script, args=[])["value"]

    def type(self, keys):
        actions = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self.call("WebDriver:PerformActions",
                  actions=[{"type": "key", "id": "keyboard", "actions": actions}])

    def resize(self, width, height):
        self.call("WebDriver:SetWindowRect", width=width, height=height)

    def close(self):
        self.call("Marionette:Quit")
        self.replies.close()
        self.connection.close()
        self.process.wait()
