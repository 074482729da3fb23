#!/bin/sh
# Installs Chromium if the system has none. The argument is the Python that has Playwright.
set -eu
for browser in "${REVERIE_CHROMIUM:-chromium-headless-shell}" chromium chromium-browser; do
    if command -v "$browser" >/dev/null; then exit 0; fi
done
# Ubuntu's package is a snap, which cannot be driven, so only Debian's is used.
if grep -qs '^ID=debian' /etc/os-release && tools/apt.sh chromium-headless-shell fonts-dejavu-core; then exit 0; fi
"$1" -m playwright install --with-deps chromium
