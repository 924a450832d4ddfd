"""Every tuned constant of the map's error estimate, in the order of the stages of `pipeline.py`.

`docs/evidence.md` states which data set the values. Changing one changes results, and requires the
experiments to be rerun. Solver tolerances, chunk sizes and guards against division by zero are not
tuned, and stay in their modules. The models, including the Gaussian process, have their own priors.
"""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class MapErrorParameters:
    """The constants of the method. A calibration row is one sample held out under one design."""

    # Held-out predictions.
    # With fewer sites, no error is estimated.
    min_site_count: int = 10
    # The number of folds in each design.
    fold_count: int = 5
    # The number of k-means designs, in addition to kNNDM and random folds.
    clustering_count: int = 3
    # The maximum number of samples, and of background points, that yield calibration rows.
    max_calibration_sample_count: int = 10_000
    # The number of spatial clusters of sites, for the jackknife and for cross-fitting.
    region_count: int = 20

    # Error features.
    # A predictor's weight in distances runs from this, for no importance, to 1.
    min_predictor_weight: float = 0.2
    # The number of nearest training positions with which a prediction is compared.
    neighbour_count: int = 8

    # Weights of the calibration rows.
    # This fraction of the base weight is proportional to Voronoi area, and the remainder is equal.
    area_weight_fraction: float = 0.5
    # A design's weight falls by a factor of e for each such multiple of the targets' mean distance
    # in its Wasserstein distance.
    design_decay_scale: float = 0.6
    balancing_ridge: float = 0.04
    # Fewer targets are padded to this number, so that the weights do not concentrate on few rows.
    min_reference_count: int = 200
    # Targets are near the samples if their median distance is below this fraction of that under
    # random folds. It is 0.4 for a grid of targets among regularly spaced samples.
    near_distance_ratio: float = 0.3

    # The loss model: the ridge penalties for a squared error and for a misclassification.
    log_link_ridge: float = 0.03
    logit_link_ridge: float = 0.005

    # The confidence interval.
    # The number of targets whose error covariances are computed.
    max_correlated_target_count: int = 300
    # The multiplier of the jackknife standard error.
    jackknife_multiplier: float = 0.9
    # Two more standard errors allow for conditions that no sample represents. This one is
    # divided by the square root of the number of sites.
    site_coefficient: float = 0.5
    # This multiplies the log or logit difference from the error under random folds.
    extrapolation_coefficient: float = 0.2
    # The multiplier of the upper half-width for an RMSE: samples often lack the largest errors.
    upper_width_multiplier: float = 1.4

    # Exceedance probabilities.
    # A response is zero-inflated if this fraction of the samples has the minimum value. Exceedance
    # is then counted in this many bins of the prediction.
    zero_inflation_threshold: float = 0.15
    exceedance_bin_count: int = 15

    # Applicability.
    # The minimum threshold in predictor space, in standard deviations. With one or two predictors,
    # the held-out distances are far smaller.
    min_predictor_threshold: float = 0.1
    # A target is extrapolated if its distance exceeds all but this fraction of the held-out ones.
    extrapolation_tail_fraction: float = 0.005


DEFAULT_PARAMETERS = MapErrorParameters()
