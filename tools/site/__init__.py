"""Builds the static edition: `python -m tools.site`. docs/contributor/static-edition.md explains it."""
