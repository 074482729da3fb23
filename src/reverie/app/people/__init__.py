"""People: their names, presets and devices."""
