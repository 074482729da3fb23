#!/bin/sh
# Fetches Playwright's Chromium if the system has none. The argument is the Python that has Playwright.
set -eu
for browser in "${REVERIE_CHROMIUM:-chromium-headless-shell}" chromium chromium-browser; do
    if command -v "$browser" >/dev/null; then exit 0; fi
done
"$1" -m playwright install --with-deps chromium
