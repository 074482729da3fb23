#!/bin/sh
# Installs the programs that `make test-wide` needs, or else says which are missing.
set -eu
PATH="$PATH:/usr/sbin:/sbin"
missing=""
for need in firefox-esr:firefox-esr WebKitWebDriver:webkit2gtk-driver Xvfb:xvfb nginx:nginx-light openssl:openssl \
    ip:iproute2 unshare:util-linux \
    chromium:chromium caddy:caddy buildah:buildah debootstrap:debootstrap; do
    command -v "${need%:*}" >/dev/null || missing="$missing ${need#*:}"
done
# shellcheck disable=SC2086
if [ -n "$missing" ] && ! tools/apt.sh $missing fonts-dejavu-core; then
    echo "The wide tests need these, by their Debian names:$missing. Install them and run this again." >&2
    exit 1
fi
