"""Keeping the catalogues in src/reverie/text/languages/ in step with the source. See docs/contributor/languages.md."""
