"""Balance reports and tournaments: play many games and say what they show. Needs the `lab` extra."""

# ruff: noqa: E402
from reverie.lab.checks import require

require("numpy", "joblib", "cloudpickle")

from reverie.lab.experiments import SimulationError, simulate, sweep, tournament
from reverie.lab.report.reports import Report, Sweep
from reverie.lab.report.tournament import Tournament
from reverie.lab.statistics.intervals import Estimate

__all__ = ["Estimate", "Report", "SimulationError", "Sweep", "Tournament", "simulate", "sweep", "tournament"]
