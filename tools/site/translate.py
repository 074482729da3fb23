"""Run by the toolchain's Python in a copy of the source: has setup.py write the engine's C, and lists its modules."""

import json
import runpy
import sysconfig
from pathlib import Path

# mypyc reads the size of a word when it is imported, and WebAssembly's is not this machine's.
sysconfig.get_config_vars()["SIZEOF_SIZE_T"] = 4

extensions = runpy.run_path("setup.py")["extensions"]()
listed = {each.name: {key: getattr(each, key) for key in ("sources", "depends", "include_dirs")} for each in extensions}
Path("extensions.json").write_text(json.dumps(listed))
