"""GPBoost's Gaussian process, as a peer in the benchmark and the experiment."""

from __future__ import annotations

import numpy as np

NEIGHBOUR_COUNT = 20


def predict_with_gpboost(
    xy: np.ndarray,
    observed: np.ndarray,
    predictors: np.ndarray,
    target_xy: np.ndarray,
    target_predictors: np.ndarray,
) -> np.ndarray:
    """Fit a Matérn 3/2 Vecchia process with a linear trend, and return its mean at the targets.

    The coordinates have shape (n, 2), and the predictors (n, predictor_count).
    """
    import gpboost

    def build_design_matrix(values: np.ndarray) -> np.ndarray:
        """Return an intercept, and `values` standardised as the samples' predictors."""
        standardised = (values - predictors.mean(axis=0)) / predictors.std(axis=0)
        return np.column_stack([np.ones(len(values)), standardised])

    model = gpboost.GPModel(
        gp_coords=xy,
        cov_function="matern",
        cov_fct_shape=1.5,
        gp_approx="vecchia",
        num_neighbors=NEIGHBOUR_COUNT,
    )
    model.fit(observed, build_design_matrix(predictors))
    target_matrix = build_design_matrix(target_predictors)
    return model.predict(gp_coords_pred=target_xy, X_pred=target_matrix)["mu"]
