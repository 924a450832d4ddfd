"""The limit on BLAS threads."""

import pytest
import scipy.linalg  # noqa: F401
from spatialfolds.blas_threads import limit_blas_threads

threadpoolctl = pytest.importorskip("threadpoolctl", minversion="3")


def get_thread_counts():
    """Return the distinct thread counts of the loaded BLAS libraries."""
    libraries = threadpoolctl.threadpool_info()
    return {library["num_threads"] for library in libraries if library["user_api"] == "blas"}


@pytest.fixture(autouse=True)
def enable_two_threads():
    """Override the single thread that the test session sets."""
    with threadpoolctl.threadpool_limits(2, "blas"):
        yield


def test_limit_lasts_until_last_overlapping_run_ends():
    first_limit = limit_blas_threads()
    second_limit = limit_blas_threads()
    first_limit.__enter__()
    second_limit.__enter__()
    first_limit.__exit__(None, None, None)
    overlap_counts = get_thread_counts()
    second_limit.__exit__(None, None, None)
    assert overlap_counts == {1}
    assert get_thread_counts() == {2}


def test_thread_count_is_restored_after_cancellation():
    with pytest.raises(InterruptedError), limit_blas_threads():
        raise InterruptedError
    assert get_thread_counts() == {2}
