"""Calling a person whose page is closed, by Web Push. The host does the sending."""
