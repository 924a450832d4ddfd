"""The ridge-penalised generalised linear models, against independent solvers."""

import numpy as np
import pytest
from scipy.optimize import minimize
from scipy.special import expit
from spatialfolds.map_error.glm import RankSpline, fit_ridge_glm

linear_model = pytest.importorskip("sklearn.linear_model")

RIDGE = 0.05
FEATURES = np.random.RandomState(0).randn(400, 2)
MATRIX = np.column_stack([np.ones(400), FEATURES])
WEIGHTS = np.random.RandomState(1).dirichlet(np.ones(400))


def test_log_link_with_offset_equals_poisson_regression_of_rates():
    random_state = np.random.RandomState(2)
    exposure = random_state.uniform(0.5, 2, 400)
    outcome = exposure * np.exp(FEATURES @ [0.5, -0.2]) * random_state.chisquare(1, 400)
    actual = fit_ridge_glm(MATRIX, np.log(exposure), outcome, WEIGHTS, "log", RIDGE, np.zeros(3))
    reference = linear_model.PoissonRegressor(alpha=RIDGE / (WEIGHTS @ exposure), tol=1e-8)
    reference.fit(FEATURES, outcome / exposure, WEIGHTS * exposure)
    np.testing.assert_allclose(actual, [reference.intercept_, *reference.coef_], atol=1e-3)


def test_logit_link_minimises_penalised_log_loss():
    outcome = 1.0 * (np.random.RandomState(2).rand(400) < expit(FEATURES @ [1, -0.5] - 1))

    def compute_objective(coefficients):
        logits = MATRIX @ coefficients
        penalty = RIDGE * coefficients[1:] @ coefficients[1:] / 2
        return WEIGHTS @ (np.logaddexp(0, logits) - outcome * logits) + penalty

    actual = fit_ridge_glm(MATRIX, np.zeros(400), outcome, WEIGHTS, "logit", RIDGE, np.zeros(3))
    np.testing.assert_allclose(actual, minimize(compute_objective, np.zeros(3)).x, atol=1e-3)


def test_rank_spline_uses_mid_ranks_and_is_constant_beyond_reference():
    spline = RankSpline.from_values(np.array([1.0, 1, 2, 9]))
    expected = [[-0.5, 0.5], [-0.5, 0.5], [0.25, 0.25], [0.75, 0.75]]
    np.testing.assert_allclose(spline.evaluate(np.array([0, 1, 2, 50])), expected)
