"""A visitor who goes through a page's own transport: the same person as the page, in either edition."""

import json
from types import SimpleNamespace

import httpx

from tests.support.server import Visitor

_REQUEST = """async ([method, path, body]) =>
    (await clientModule('lib/transport.js')).request(method, path, body ? JSON.parse(body) : undefined)"""
_OPEN = """async id => {
    const inbox = [], onMessage = message => (inbox.push(message), socket.wake?.());
    const socket = {inbox, ...(await clientModule('lib/transport.js')).openChannel(id, '', {onMessage, onClose() {}})};
    return socket;
}"""
_RECEIVE = """async (socket, seconds) => {
    if (!socket.inbox.length) await new Promise((wake, fail) => {
        socket.wake = wake;
        setTimeout(fail, seconds * 1000, new Error('no message came'));
    });
    return JSON.stringify(socket.inbox.shift());
}"""


class PageVisitor(Visitor):
    def __init__(self, page):
        super().__init__(SimpleNamespace(url="http://page.invalid"), "unused")
        self._page = page

    def send(self, request, **_):
        path = request.url.raw_path.decode().removeprefix("/api")
        got = self._page.evaluate(_REQUEST, [request.method, path, request.read().decode()])
        return httpx.Response(got["status"], json=got["answer"], request=request)

    def socket(self, table, query=""):
        assert not query
        channel = self._page.evaluate_handle(_OPEN, table["id"])
        return SimpleNamespace(
            send=lambda text: channel.evaluate("(socket, message) => socket.send(message)", json.loads(text)),
            recv=lambda seconds: channel.evaluate(_RECEIVE, seconds),
            close=lambda: channel.evaluate("socket => socket.close()"),
        )
