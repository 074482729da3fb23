"""Trains the networks of Emlékek's master by self-play. Run it as `python -m benchmarks.emlekek_training`."""
