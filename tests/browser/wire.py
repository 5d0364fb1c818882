"""A page's socket, with a hand on it."""

import json


class Wire:
    """Make it before the page loads. Messages move only while the test waits on a page."""

    def __init__(self, page):
        self.commands = []  # the ids of those that the page sent
        self._stalled = set()
        self._held = []
        self._ends = ()
        page.route_web_socket("**/socket", self._join)

    def _join(self, page_end):
        server_end = page_end.connect_to_server()
        self._ends, self._held = (page_end, server_end), []

        def from_page(text):
            if (message := json.loads(text))["type"] == "command":
                self.commands.append(message["id"])
            self._carry("up", server_end, text)

        page_end.on_message(from_page)
        server_end.on_message(lambda text: self._carry("down", page_end, text))

    def _carry(self, way, end, text):
        if way in self._stalled:
            self._held.append((end, text))
        else:
            end.send(text)

    def stall(self, *ways):
        """Silently hold back what goes "up" to the server, or "down" from it."""
        self._stalled = set(ways)

    def release(self):
        held, self._held, self._stalled = self._held, [], set()
        for end, text in held:
            end.send(text)

    def lose(self):
        """What was held back never arrives; later messages do."""
        self._held, self._stalled = [], set()

    def cut(self):
        self.lose()
        for end in self._ends:
            end.close()
