"""Competitive Memory, from the Ringling Game Design Club."""
