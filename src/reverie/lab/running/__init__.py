"""Playing a schedule's games: in this process, on this machine's cores or on a cluster."""
