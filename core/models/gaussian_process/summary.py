"""The fitted covariance in the units of the data, for reports."""

from __future__ import annotations

import numpy as np

from ...arrays import Array
from ...messages import tr
from ..base import AnisotropicVariogram, Table
from .covariance import Kernel
from .inputs import KernelInputs

LAG_COUNT = 200
# The variogram extends to this multiple of the samples' standard distance from their centre.
MAX_RELATIVE_LAG = 1.5


def build_covariance_table(
    kernel: Kernel, inputs: KernelInputs, distance_unit: float, response_unit: float
) -> Table:
    """Return the hyperparameters, and the variogram between locations with equal predictors.

    `inputs` are the transformed samples. `distance_unit` (in metres) and `response_unit` are the
    sizes of one standardised unit. The sill of the varying slopes is their mean over `inputs`.
    """
    eigenvalues, eigenvectors = np.linalg.eigh(kernel.metric)
    major_factor, minor_factor = eigenvalues**-0.5
    east, north = eigenvectors[:, 0]
    azimuth = float(np.degrees(np.arctan2(east, north)) % 180)
    mean_squared_norm = (inputs.features**2).sum(axis=1).mean()
    sills = kernel.variances * [1, mean_squared_norm, 1] * response_unit**2
    nugget = kernel.nugget * response_unit**2

    def compute_semivariances(distances: Array) -> Array:
        """Return the semivariances at standardised, isotropic `distances`."""
        correlations = [kernel.matern.evaluate(distances**0.25, scale) for scale in kernel.lengths]
        return nugget + sills @ (1 - np.array(correlations))

    lags = np.linspace(0, MAX_RELATIVE_LAG, LAG_COUNT)
    variogram = AnisotropicVariogram(
        lags=lags * distance_unit,
        major_semivariances=compute_semivariances(lags / major_factor),
        minor_semivariances=compute_semivariances(lags / minor_factor),
        azimuth=azimuth,
        ratio=float(minor_factor / major_factor),
    )
    rows = [
        [tr("Matérn smoothness"), kernel.smoothness],
        [tr("anisotropy ratio (minor over major axis)"), variogram.ratio],
        [tr("azimuth of the major axis (degrees clockwise from north)"), azimuth],
        [tr("nugget"), nugget],
    ]
    term_names = {0: tr("first spatial field"), 2: tr("second spatial field")}
    if inputs.features.size:
        term_names = {
            0: tr("spatial field"),
            1: tr("spatially varying slopes"),
            2: tr("non-linear predictor effect"),
        }
    for index, term in term_names.items():
        major_length = float(kernel.lengths[index] * major_factor * distance_unit)
        rows.append([tr("{term}: partial sill", term=term), float(sills[index])])
        rows.append([tr("{term}: length scale on the major axis (m)", term=term), major_length])
    return Table(tr("Covariance"), [tr("parameter"), tr("estimate")], rows, variogram)
