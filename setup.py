"""Compiles the hot modules with mypyc. Where that cannot be done, the same source is installed to run interpreted.

REVERIE_COMPILE=0 skips compiling, and REVERIE_COMPILE=1 makes a failure to compile fatal. MYPYC_OPT_LEVEL (0 to 3)
trades the time that compiling takes against the speed of the result.
"""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

HOT = {
    "core": "bits chance events moves position state",
    "contracts": "tactics",
    "games": "event_cache",
    "bots": "search",
    "games/*/rules": "board cards events faces moves paths position runs sandman sets sight tableau variant",
    "games/*/view": "as_json previews",
    "games/*/inference": "clues hand_history knowledge odds sampler",
    "games/*/tactics": "*",
    "games/*/tactics/search": "*",
    "games/*/encoding": "actions dealer observer",
    "adapters": "episode seat_history",
}
# These run once for a decision, so compiling them would only make installing slower.
COLD = {"__init__", "symmetry"}
WANTED = os.environ.get("REVERIE_COMPILE", "")
OPTIMISATION = os.environ.get("MYPYC_OPT_LEVEL", "")
CORES = os.cpu_count() or 1
# Each of these measurably helps: see docs/figures.md.
GCC_FLAGS = [
    # Optimising at link time spreads the work over the cores.
    *(f"-O{OPTIMISATION or 2}", f"-flto={CORES}"),
    # mypyc writes many small functions, which are a little too long for GCC to inline by default.
    "--param=max-inline-insns-auto=60",
    "-fno-plt",
    # Most of mypyc's code handles errors. This moves it aside, so that more of the rest fits the processor's cache.
    "--param=builtin-expect-probability=100",
    # The engine is one long C file, in which these analyses take long and are of no use.
    *("-Wno-all", "-fno-tree-pta"),
]
# An installer runs this file several times, and these runs only ask what the project is.
ONLY_DESCRIBING = bool({"egg_info", "dist_info", "sdist"} & set(sys.argv))


def hot_modules() -> list[str]:
    patterns = [f"{folder}/{name}.py" for folder, names in HOT.items() for name in names.split()]
    found = {path for pattern in patterns for path in Path("src/reverie").glob(pattern)}
    return sorted(path.as_posix() for path in found if path.stem not in COLD)


def extensions() -> list[Extension]:
    if WANTED == "0" or ONLY_DESCRIBING or sys.implementation.name != "cpython":
        return []
    from mypyc.build import mypycify

    # Only the engine is checked here, since the libraries that the rest imports are not installed yet.
    flags = ["--config-file=", "--cache-dir=build/mypy", "--follow-imports=silent", "--ignore-missing-imports"]
    level = OPTIMISATION or "1"
    return mypycify([*flags, *hot_modules()], group_name="reverie.core.engine", opt_level=level, debug_level="0")


class AllOrNothing(build_ext):
    """Builds every compiled module or none, since each of them needs the shared library."""

    def build_extensions(self) -> None:
        engine, first_shim, *shims = self.extensions
        # mypyc makes every warning fatal, but compilers differ in what they find to warn of in its generated code.
        for extension in self.extensions:
            extension.extra_compile_args = [flag for flag in extension.extra_compile_args if flag != "-Werror"]
        if sys.platform == "linux" and "gcc" in Path(self.compiler.compiler_so[0]).name:
            engine.extra_compile_args = [*engine.extra_compile_args, *GCC_FLAGS]
            engine.extra_link_args = [*engine.extra_link_args, *GCC_FLAGS]
        self.build_extension(first_shim)  # alone, since a compiler sets itself up on first use
        with ThreadPoolExecutor(CORES) as pool:
            list(pool.map(self.build_extension, [engine, *shims]))

    def run(self) -> None:
        in_place = self.inplace
        try:
            super().run()
        except Exception as error:
            if WANTED == "1":
                raise
            print(f"Reverie could not be compiled ({error}), so it will run interpreted.", file=sys.stderr)
            for self.inplace in {False, in_place}:
                for extension in self.extensions:
                    Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
            self.extensions = []


if __name__ == "__main__":  # the static edition's build imports this file for its extensions
    setup(ext_modules=extensions(), cmdclass={"build_ext": AllOrNothing})
