"""The tutorial's lessons, as the browser reads them."""

import json
from importlib.resources import files

FOLDER = files("reverie") / "web" / "tutorial" / "lessons"
LESSONS = {file.name.removesuffix(".json"): json.loads(file.read_text(encoding="utf-8")) for file in FOLDER.iterdir()}
