"""A limit on the threads of the linear algebra library (BLAS), for work on small matrices.

Its threads busy-wait for each other, so one occupied core can slow a run many times. The limit
needs `threadpoolctl` 3 or later, which is installed with scikit-learn.
"""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from importlib import import_module
from typing import Any


class _SharedLimit:
    """The process-wide limit, which lasts until the last of several concurrent runs ends."""

    lock = threading.Lock()
    user_count = 0
    restoration = ExitStack()


@cache
def _get_controller() -> Any:
    """Return the controller of the loaded libraries. Raise `ImportError` if there is none."""
    from threadpoolctl import ThreadpoolController

    # SciPy can have its own BLAS, which the controller finds only if it is loaded.
    import_module("scipy.linalg")
    return ThreadpoolController()


@contextmanager
def limit_blas_threads() -> Iterator[None]:
    """Use one BLAS thread within the context. It can be nested, and entered from any thread."""
    try:
        controller = _get_controller()
    except ImportError:
        controller = None
    with _SharedLimit.lock:
        if controller is not None and not _SharedLimit.user_count:
            _SharedLimit.restoration.enter_context(controller.limit(limits=1, user_api="blas"))
        _SharedLimit.user_count += 1
    try:
        yield
    finally:
        with _SharedLimit.lock:
            _SharedLimit.user_count -= 1
            if not _SharedLimit.user_count:
                _SharedLimit.restoration.close()
