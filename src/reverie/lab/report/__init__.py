"""Presenting figures as sentences, tables, JSON and a web page."""
