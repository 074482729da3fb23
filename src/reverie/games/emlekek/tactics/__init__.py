"""What the bots know about playing Emlékek and the Sandman well."""
