"""What a job worker runs. It has its own Python, so calls and results reach it pickled."""

import pickle

from pyodide.ffi import JsBuffer, to_js

import reverie.app.bots  # noqa: F401 (imported while the worker is idle, so that the first move need not wait for it)


def run(call: JsBuffer) -> JsBuffer:
    function, arguments = pickle.loads(call.to_bytes())
    return to_js(pickle.dumps(function(*arguments)))
