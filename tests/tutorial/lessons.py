"""The tutorial's lessons, as the browser reads them."""

from reverie.games import GAMES
from tools.languages.templates import PACKAGE, read_lesson

LESSONS = {path.stem: read_lesson(path) for name in GAMES for path in PACKAGE.glob(f"web/games/{name}/lessons/*.js")}
