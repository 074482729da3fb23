"""The tutorial's lessons, as the browser reads them. Each is a module whose one export is written as JSON."""

import json
from importlib.resources import files

from reverie.games import GAMES

LESSONS = {
    file.name.removesuffix(".js"): json.loads(
        file.read_text(encoding="utf-8").partition("export default")[2].rstrip(";\n")
    )
    for name in GAMES
    for file in (files("reverie") / "web" / "games" / name / "lessons").iterdir()
}
