"""Balance reports: play many games and say what they show. Needs the `lab` extra."""

# ruff: noqa: E402
from reverie.lab.extra import require

require("numpy", "joblib")

from reverie.lab.errors import SimulationError
from reverie.lab.experiments import simulate, sweep
from reverie.lab.intervals import Estimate
from reverie.lab.report import Report, Sweep

__all__ = ["Estimate", "Report", "SimulationError", "Sweep", "simulate", "sweep"]
