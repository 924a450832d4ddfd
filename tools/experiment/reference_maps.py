"""Exhaustively observed real maps, and the sampling patterns that draw samples from them."""

from __future__ import annotations

import gzip
import zlib
from functools import cache
from typing import NamedTuple

import numpy as np
from reference_data import REFERENCE_DATA_DIRECTORY
from scipy.spatial import cKDTree

CONTINUOUS_MAPS = ("amhara_lst", "chile_precip", "hunter_ndvi", "mongon_ndvi")
SKEWED_MAPS = ("amhara_lst skewed", "hunter_ndvi skewed")
# Maps that no tuning has used: a stored map's predictor column is the response. The values are the
# index of that column, and the indices of the columns that remain predictors.
HELD_OUT_MAPS = {
    "amhara_lst evi": (1, [0]),
    "hunter_ndvi wetness": (3, [0, 1, 2]),
    "nc_landcover infrared": (3, [0, 1, 2]),
    "zion_landcover slope": (1, [0, 2, 3, 4]),
}
CLASS_MAPS = ("zion_landcover", "nc_landcover")
SPECIES_MAP = "virtual_species"
# A pattern's name is part of the random seed, so renaming one changes its samples.
SAMPLING_PATTERNS = ("random", "clustered", "few clusters", "uneven", "preferential")
ADDITIONAL_SAMPLING_PATTERNS = ("roads", "grid")
TARGET_COUNT = 4_000


class ReferenceMap(NamedTuple):
    """Every cell of a map. The shapes are (n, 2), (n,) and (n, predictor_count)."""

    xy: np.ndarray
    response: np.ndarray
    predictors: np.ndarray


def _standardise_values(values: np.ndarray) -> np.ndarray:
    """Return `values` with mean 0 and standard deviation 1."""
    return (values - values.mean()) / values.std()


@cache
def load_map(name: str) -> ReferenceMap:
    """Return the named map. The skewed, held-out and species maps derive from stored maps."""
    if name == SPECIES_MAP:
        return _simulate_species(load_map("amhara_lst"))
    if name in SKEWED_MAPS:
        base_map = load_map(name.split()[0])
        return base_map._replace(response=np.exp(_standardise_values(base_map.response)))
    if name in HELD_OUT_MAPS:
        xy, _, columns = load_map(name.split()[0])
        response_index, predictor_indices = HELD_OUT_MAPS[name]
        return ReferenceMap(xy, columns[:, response_index], columns[:, predictor_indices])
    with gzip.open(REFERENCE_DATA_DIRECTORY / "maps" / f"{name}.csv.gz") as file:
        table = np.loadtxt(file, delimiter=",", skiprows=1)
    return ReferenceMap(table[:, :2], table[:, 2], table[:, 3:])


def _simulate_species(base_map: ReferenceMap) -> ReferenceMap:
    """Return `base_map` with the presence (1) or absence (0) of a virtual species as response.

    The probability of presence peaks at intermediate elevation, increases with the vegetation
    index, and decreases with temperature. Temperature is not among the predictors.
    """
    elevation = _standardise_values(base_map.predictors[:, 0])
    vegetation = _standardise_values(base_map.predictors[:, 1])
    temperature = _standardise_values(base_map.response)
    probability = 1 / (1 + np.exp(1.2 * (elevation - 0.3) ** 2 - vegetation + temperature - 0.3))
    is_present = np.random.RandomState(0).rand(len(probability)) < probability
    return base_map._replace(response=1.0 * is_present)


def draw_sample(
    reference_map: ReferenceMap, pattern: str, seed: int, sample_count: int = 250
) -> tuple[np.ndarray, np.ndarray]:
    """Return the indices of the sampled cells, and of up to `TARGET_COUNT` other random cells."""
    xy = reference_map.xy
    cell_count = len(xy)
    random_state = np.random.RandomState(zlib.crc32(f"{pattern} {seed} {cell_count}".encode()))
    is_available = np.ones(cell_count, dtype=bool)

    def select_cells(
        size: int, candidates: np.ndarray | None = None, probabilities: np.ndarray | None = None
    ) -> None:
        """Mark `size` available cells as sampled, among `candidates` if these are given."""
        if candidates is None:
            available_indices = np.flatnonzero(is_available)
        else:
            available_indices = candidates[is_available[candidates]]
        size = min(size, len(available_indices))
        selected_indices = random_state.choice(
            available_indices, size, replace=False, p=probabilities
        )
        is_available[selected_indices] = False

    def select_clusters(cluster_count: int, total_size: int, area_fraction: float) -> None:
        """Sample circular clusters, each of which spans `area_fraction` of the cells."""
        for member_indices in np.array_split(range(total_size), cluster_count):
            distances = np.hypot(*(xy - xy[random_state.randint(cell_count)]).T)
            candidate_count = max(int(area_fraction * cell_count), 2 * len(member_indices))
            select_cells(len(member_indices), np.argsort(distances)[:candidate_count])

    if pattern == "random":
        select_cells(sample_count)
    elif pattern == "clustered":
        select_clusters(25, sample_count, 0.005)
    elif pattern == "few clusters":
        select_clusters(10, sample_count, 0.012)
    elif pattern == "uneven":
        select_cells(sample_count // 5)
        select_clusters(4, sample_count - sample_count // 5, 0.02)
    elif pattern == "preferential":
        predictor_index = random_state.randint(reference_map.predictors.shape[1])
        ranks = reference_map.predictors[:, predictor_index].argsort().argsort()
        weights = np.exp(random_state.choice([-4, 4]) * ranks / cell_count)
        select_cells(sample_count, probabilities=weights / weights.sum())
    elif pattern == "roads":
        for member_indices in np.array_split(range(sample_count), 6):
            angle = random_state.uniform(0, np.pi)
            offsets = (xy - xy[random_state.randint(cell_count)]) @ [np.cos(angle), np.sin(angle)]
            candidate_count = max(cell_count // 100, 2 * len(member_indices))
            select_cells(len(member_indices), np.argsort(np.abs(offsets))[:candidate_count])
    else:
        is_available[_select_grid_cells(xy, sample_count, random_state)] = False
    target_count = min(TARGET_COUNT, np.count_nonzero(is_available))
    target_indices = random_state.choice(np.flatnonzero(is_available), target_count, replace=False)
    return np.flatnonzero(~is_available), target_indices


def _select_grid_cells(
    xy: np.ndarray, sample_count: int, random_state: np.random.RandomState
) -> np.ndarray:
    """Return the indices of about `sample_count` cells on a square grid with a random origin."""
    tree = cKDTree(xy)
    cell_size = float(np.median(tree.query(xy[::50], 2)[0][:, 1]))
    spacing = cell_size * (len(xy) / sample_count) ** 0.5
    axes = [
        np.arange(coordinates.min() + random_state.rand() * spacing, coordinates.max(), spacing)
        for coordinates in xy.T
    ]
    distances, nearest_indices = tree.query(np.reshape(np.meshgrid(*axes), (2, -1)).T)
    return nearest_indices[distances < cell_size]
