#!/bin/sh
# Installs Debian packages if that can be done without asking for a password, and otherwise fails.
set -eu
as_root="sudo -n"
[ "$(id -u)" != 0 ] || as_root=""
command -v apt-get >/dev/null && $as_root true 2>/dev/null || exit 1
$as_root apt-get update -qq
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@" >/dev/null
