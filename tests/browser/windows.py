"""Browser windows for the tests. Loading the client takes longer than most tests do, so windows are handed on."""

from tests.browser.pages import DESKTOP, INSTANT, Player

_NOWHERE = "/between-tests"
_READ_SETTINGS = "clientModule('lib/settings.js').then(({settings}) => settings)"
_FORGET = """async settings => {
    localStorage.clear();
    (await clientModule('lib/settings.js')).changeSettings(settings);
    for (const notices of document.querySelectorAll('#toasts, #announcer')) notices.replaceChildren();
}"""
_EMPTY_THE_STORE = """async () => {
    await (await clientModule('pocket/application.js')).callHost('start', new Blob());
    await (await clientModule('pocket/store.js')).writeBlocks([], 0);
}"""


class Windows:
    def __init__(self, browser, url):
        self._browser, self._url = browser, url
        self._idle = []
        self._first_settings = None

    def new(self, url=None, **options):
        return Player(self._browser, url or self._url, **options)

    def borrow(self, *, viewport=DESKTOP, color_scheme="light", settings=INSTANT, extra_http_headers=None):
        """A window with the client loaded, a new identity and nothing remembered."""
        player = self._idle.pop() if self._idle else self.new().go(_NOWHERE)
        self._first_settings = self._first_settings or player.page.evaluate(_READ_SETTINGS)
        player.page.evaluate(_FORGET, self._first_settings | settings)
        player.page.set_viewport_size(viewport)
        player.page.emulate_media(color_scheme=color_scheme, reduced_motion="reduce")
        player.context.set_extra_http_headers(extra_http_headers or {})
        self._become_stranger(player)
        return player

    def _become_stranger(self, player):
        player.context.clear_cookies()
        player.context.request.get("/")  # which gives the new cookie

    def give_back(self, player):
        player.go(_NOWHERE).page.mouse.move(0, 0)
        self._idle.append(player)


class StaticWindows(Windows):
    """Of the static edition. Its runtime takes seconds to start, so it is handed on too."""

    def new(self, url=None, **options):
        player = super().new(url, **options)
        # As for an installed app. The tests in static/ have what is said otherwise.
        player.context.add_init_script("if (window.StorageManager) StorageManager.prototype.persist = async () => true")
        return player

    def _become_stranger(self, player):
        player.page.evaluate(_EMPTY_THE_STORE)
