#!/bin/sh
# Leaves a working .venv, made with Python 3.11 or newer, or else says what to install. PYTHON names the one to use.
set -eu
is_new_enough() { "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' >/dev/null 2>&1; }
fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

# pip's script names its Python by full path, so it also fails once the folder has been moved.
if is_new_enough .venv/bin/python; then
    [ -e .venv/bin/pip ] || .venv/bin/python -m ensurepip --default-pip >/dev/null 2>&1 || true
    if .venv/bin/pip --version >/dev/null 2>&1; then exit 0; fi
fi

if [ -n "${PYTHON:-}" ]; then
    set -- "$PYTHON"
else
    # Homebrew, pyenv and uv keep Pythons that are not on the PATH.
    set -- python3 python3.13 python3.12 python3.11 python3.14 python /opt/homebrew/bin/python3.1? \
        "${PYENV_ROOT:-$HOME/.pyenv}"/versions/*/bin/python3 "$HOME"/.local/share/uv/python/*/bin/python3
fi
without_venv=""
for python; do
    is_new_enough "$python" || continue
    # The .venv that is about to be replaced may be the active one, so this asks for the Python behind it.
    python=$("$python" -c 'import os, sys; print(os.path.realpath(sys.executable))')
    if "$python" -c 'import ensurepip, venv' 2>/dev/null; then
        [ ! -e .venv ] || echo "Making .venv again with $python, since the old one cannot run Reverie."
        exec "$python" -m venv --clear .venv
    fi
    without_venv=$python
done

[ -z "$without_venv" ] || fail "$without_venv cannot make a virtual environment." \
    "On Debian or Ubuntu, run: sudo apt install $(basename "$without_venv")-venv"
fail "Reverie needs Python 3.11 or newer, but $1 is $("$1" --version 2>/dev/null || echo missing)." \
    "Install one and run this again:" \
    "  macOS         brew install python@3.13, or from https://www.python.org/downloads/" \
    "  Linux         python3.12 or the like from your distribution, with its venv package" \
    "  Any system    uv python install 3.13" \
    "If you have one already, name it: make run PYTHON=/path/to/python3"
