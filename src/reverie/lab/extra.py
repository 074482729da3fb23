"""The libraries of the `lab` extra, which a plain installation lacks."""

from importlib import import_module


def require(*modules: str) -> None:
    """Fail now, in a line that says what to do, rather than after the games have been played."""
    for module in modules:
        try:
            import_module(module)
        except ImportError as error:
            advice = 'run pip install ".[lab]" in the Reverie folder'
            raise ModuleNotFoundError(f"the lab needs {module.partition('.')[0]}: {advice}", name=module) from error
