"""The stacking weights, and their shrinkage towards equal weights."""

import numpy as np
import pytest
from spatialfolds.models import stacking

# The second member has the first one's error plus independent noise, so its best weight is 0.
ERROR_PRODUCTS = np.array([[2.0, 2.0], [2.0, 2.6]])


@pytest.mark.parametrize("site_count", [10, 100, 1_000])
def test_weights_minimise_the_penalised_error(site_count):
    penalised = ERROR_PRODUCTS / 2 + stacking.SHRINKAGE / np.sqrt(site_count) * np.eye(2)
    candidates = np.linspace([0, 1], [1, 0], 1_001)
    expected = candidates[np.einsum("ia,ab,ib->i", candidates, penalised, candidates).argmin()]
    weights = stacking.compute_stacking_weights(ERROR_PRODUCTS, site_count)
    np.testing.assert_allclose(weights, expected, atol=1e-3)


def test_inferior_member_is_dropped_with_many_sites():
    assert list(stacking.compute_stacking_weights(ERROR_PRODUCTS, 20_000)) == [1, 0]
