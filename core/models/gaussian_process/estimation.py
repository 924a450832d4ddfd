"""The maximum a posteriori estimate of the hyperparameters, by Fisher scoring."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...arrays import Array, draw_subsample
from ...progress import Progress
from ..base import FitError
from .covariance import Kernel
from .inputs import KernelInputs
from .likelihood import Block, Likelihood
from .partition import split_into_cells

BLOCK_SIZE = 100
MAX_BLOCK_COUNT = 40
# Within that limit, even a fast fit uses one in this many cells as a block.
CELLS_PER_BLOCK = 3
# Up to this many compact blocks are large enough to contain the long distances themselves.
MAX_UNSPANNED_CELL_COUNT = 3

# The standard deviation of the normal prior on the logarithm of a variance or a length.
LOG_PRIOR_STD = 2.0
# With more features than this, their prior weights shrink to keep the total variance constant.
PRIOR_FEATURE_COUNT = 4

# No element of the hyperparameter vector changes by more than this in one step.
MAX_STEP = 2.0
MAX_HALVING_COUNT = 4


class ScoringLimits(NamedTuple):
    """The limits on the cost of one fit.

    Attributes:
        max_exact_row_count: Up to this many rows, the likelihood is exact.
        block_count: The number of compact blocks otherwise, unless the sample is large.
        max_step_count: The maximum number of scoring steps.
        tolerance: Scoring stops when a step raises the log posterior by less than this per block.
    """

    max_exact_row_count: int
    block_count: int
    max_step_count: int
    tolerance: float


FULL_LIMITS = ScoringLimits(300, MAX_BLOCK_COUNT, 20, 0.1)
FAST_LIMITS = ScoringLimits(BLOCK_SIZE, 8, 7, 1.0)


class Prior(NamedTuple):
    """Independent normal priors on `Kernel.vector`. Both fields have its shape."""

    means: Array
    precisions: Array

    def compute_loss(self, likelihood: Likelihood) -> float:
        """Return the negative log posterior, without its constant."""
        offsets = likelihood.kernel.vector - self.means
        return likelihood.loss + float(self.precisions @ offsets**2) / 2


def make_prior(feature_count: int) -> Prior:
    """Return the prior for standardised coordinates, features and response."""
    log_weight = -0.75 - np.log(max(feature_count / PRIOR_FEATURE_COUNT, 1)) / 2
    means, standard_deviations = np.transpose(
        [
            (-2.5, LOG_PRIOR_STD),  # noise
            *[(mean, LOG_PRIOR_STD) for mean in (-1.5, -2.5, -1.0)],  # variances
            (0.0, 1.0),  # smoothness
            *[(mean, LOG_PRIOR_STD) for mean in (-1.0, 0.5, 0.5)],  # lengths
            *[(0.0, 0.5)] * 2,  # anisotropy
            (1.0, LOG_PRIOR_STD),  # trend_variance
            *[(log_weight, 1.0)] * feature_count,
        ]
    )
    return Prior(means, standard_deviations**-2)


def select_blocks(inputs: KernelInputs, values: Array, limits: ScoringLimits) -> list[Block]:
    """Return the blocks of the likelihood: all rows if they are few, else a bounded selection.

    Compact blocks keep the close pairs, which determine the smoothness and
    the nugget. The last block spans the whole area, and adds the long distances. A second such
    block would count the same large-scale variation twice.
    """
    row_count = len(values)
    if row_count <= limits.max_exact_row_count:
        return [Block(inputs, values)]
    cells = split_into_cells(inputs.points, BLOCK_SIZE)
    block_count = min(max(limits.block_count, len(cells) // CELLS_PER_BLOCK), MAX_BLOCK_COUNT)
    row_sets = [cells[index] for index in draw_subsample(len(cells), block_count)]
    if len(cells) > MAX_UNSPANNED_CELL_COUNT:
        row_sets.append(np.concatenate(cells)[draw_subsample(row_count, BLOCK_SIZE)])
    return [Block(inputs.select_rows(rows), values[rows]) for rows in row_sets]


def maximise_posterior(
    blocks: Sequence[Block], limits: ScoringLimits, progress: Progress
) -> Likelihood:
    """Return the likelihood after scoring steps from the prior mean."""
    prior = make_prior(blocks[0].inputs.features.shape[1])
    likelihood = Likelihood(Kernel(prior.means), blocks)
    for step_index in range(limits.max_step_count):
        progress(step_index / limits.max_step_count)
        previous_loss = prior.compute_loss(likelihood)
        likelihood = _take_scoring_step(likelihood, blocks, prior)
        if previous_loss - prior.compute_loss(likelihood) < limits.tolerance * len(blocks):
            break
    return likelihood


def _take_scoring_step(likelihood: Likelihood, blocks: Sequence[Block], prior: Prior) -> Likelihood:
    """Return the likelihood at a vector with a higher posterior, or else `likelihood` itself."""
    vector = likelihood.kernel.vector
    gradient, information = likelihood.differentiate()
    gradient += prior.precisions * (vector - prior.means)
    information += np.diag(prior.precisions)
    step = np.linalg.solve(information, -gradient)
    # Levenberg damping shortens the step most in the directions that the data determine least.
    damping = prior.precisions.min()
    while np.abs(step).max() > MAX_STEP:
        step = np.linalg.solve(information + damping * np.eye(len(step)), -gradient)
        damping *= 2
    for halving_count in range(MAX_HALVING_COUNT):
        try:
            candidate = Likelihood(Kernel(vector + step / 2**halving_count), blocks)
        except FitError:
            continue
        if prior.compute_loss(candidate) < prior.compute_loss(likelihood):
            return candidate
    return likelihood
