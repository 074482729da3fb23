"""The games themselves: what there is to play, their rules and their print kits."""
