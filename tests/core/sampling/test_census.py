"""The streamed census equals a direct tabulation of the whole raster."""

import numpy as np
import pytest
import spatialfolds as sf
from spatialfolds.progress import ignore_progress
from spatialfolds.sampling.census import take_census
from spatialfolds.space.pyproj_transforms import PyprojTransforms


@pytest.mark.parametrize("codes", [[1, 2, 7], [-0.5, 0.25, 1e9], list(range(60))])
def test_counts_and_areas_match_whole_raster(codes):
    cells = np.random.RandomState(0).choice([np.nan, np.inf, *codes[:-1]], (300, 600))
    cells[:256, :256] = np.nan
    cells[280:, 550:] = codes[-1]
    raster = sf.Raster.from_array(cells, (0, 3e3, 2e3, 8e6, 2e3, -3e3), 3857)
    census = take_census(raster, PyprojTransforms(), ignore_progress)
    areas = census.cell_areas.compute_window((slice(0, 300), slice(0, 600)))
    assert census.codes.tolist() == codes
    assert census.cell_counts.tolist() == [np.sum(cells == code) for code in codes]
    assert census.hectares == pytest.approx([areas[cells == code].sum() / 1e4 for code in codes])
