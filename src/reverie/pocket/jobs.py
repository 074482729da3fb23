"""Running a job. The job worker has a Python of its own, so calls and results reach it pickled."""

import pickle

from pyodide.ffi import JsBuffer, to_js

# Imported while the worker is idle, so that a bot's first move need not wait for it.
import reverie.app.tables.bots  # noqa: F401


def run(call: JsBuffer) -> JsBuffer:
    """Call a pickled function with its pickled arguments, and return the result pickled."""
    function, arguments = pickle.loads(call.to_bytes())
    return to_js(pickle.dumps(function(*arguments)))
