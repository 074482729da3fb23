#!/bin/sh
# Installs the programs that the tests need, or else says which are missing.
set -eu
missing=""
command -v cc >/dev/null || missing="$missing build-essential python3-dev"
command -v git >/dev/null || missing="$missing git"
command -v npm >/dev/null || missing="$missing npm"
# shellcheck disable=SC2086
if [ -n "$missing" ] && ! tools/apt.sh $missing; then
    echo "The tests need these, by their Debian names:$missing. Install them and run this again." >&2
    exit 1
fi
