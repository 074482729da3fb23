#!/bin/sh
# Runs a command in a network namespace of its own, which has loopback and no way out. Linux only.
PATH="$PATH:/usr/sbin:/sbin" exec unshare --net --map-root-user sh -c 'ip link set lo up && exec "$@"' sh "$@"
