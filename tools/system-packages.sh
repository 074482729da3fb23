#!/bin/sh
# Installs what the tests need from the system, where that can be done without asking, and otherwise says what is missing.
set -eu

missing=""
command -v cc >/dev/null || missing="$missing build-essential python3-dev"
command -v git >/dev/null || missing="$missing git"
command -v npm >/dev/null || missing="$missing npm"
wanted="$missing"
# Ubuntu's chromium package is a snap, which cannot be driven; tools/browser.sh fetches a browser there instead.
has_browser() { command -v "${REVERIE_CHROMIUM:-chromium-headless-shell}" || command -v chromium; }
if ! has_browser >/dev/null && grep -qs '^ID=debian' /etc/os-release; then
    wanted="$wanted chromium-headless-shell fonts-dejavu-core"
fi
[ -n "$wanted" ] || exit 0

as_root="sudo -n"
[ "$(id -u)" != 0 ] || as_root=""
if command -v apt-get >/dev/null && $as_root true 2>/dev/null; then
    $as_root apt-get update -qq
    # shellcheck disable=SC2086
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $wanted >/dev/null
elif [ -n "$missing" ]; then
    echo "The tests need these, by their Debian names:$missing. Install them and run this again." >&2
    exit 1
fi
