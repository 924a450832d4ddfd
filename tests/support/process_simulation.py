"""Simulated fields and datasets for the tests of the `gaussian_process` model."""

import numpy as np
import spatialfolds as sf
from spatialfolds.models.gaussian_process.covariance import Kernel
from spatialfolds.models.gaussian_process.estimation import make_prior
from spatialfolds.models.gaussian_process.inputs import KernelInputs
from spatialfolds.models.gaussian_process.likelihood import Trend
from spatialfolds.models.gaussian_process.prediction import Process


def make_process(feature_count, seed=0):
    """Return a process whose hyperparameters are a random perturbation of the prior means."""
    means = make_prior(feature_count).means
    kernel = Kernel(means + np.random.RandomState(seed).normal(0, 0.4, len(means)))
    return Process(kernel, Trend(np.zeros(feature_count + 1), np.eye(feature_count + 1)))


def make_inputs(row_count, feature_count, seed=0, axis_count=2):
    """Return uniform points, and normal features."""
    random_state = np.random.RandomState(seed)
    points = random_state.uniform(-1.2, 1.2, (row_count, axis_count))
    return KernelInputs(points, random_state.normal(size=(row_count, feature_count)))


def simulate_values(process, inputs, seed=0):
    """Return one realisation of `process` at the transformed `inputs`."""
    noise = np.random.RandomState(seed + 1_000).normal(size=len(inputs.points))
    return process.factorise_covariance(inputs) @ noise


def fit_process(xy, response, **keywords):
    """Return the surface of a `gaussian_process` model without bounds."""
    return sf.fit_surface(
        xy, response, "gaussian_process", kind="numeric", allow_negative=True, **keywords
    )
