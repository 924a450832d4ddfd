"""The `forest` model: a random forest (Breiman 2001) of scikit-learn's decision trees.

It draws the same random numbers as scikit-learn's forests, and has identical predictions. Bagging
the trees here halves the time of a small fit, allows cancellation between trees, and exposes the
standard deviation over the trees.
"""

from __future__ import annotations

from contextlib import AbstractContextManager, nullcontext
from copy import copy

import numpy as np

from ..arrays import Array, make_random_state
from ..data.dataset import Dataset, PredictionTargets
from ..messages import tr
from ..parallel import map_chunks, map_in_threads
from ..progress import Progress, ignore_progress, iterate_chunks
from .adapters import SCIKIT_LEARN_CITATION
from .base import Citation, FittedModel, Model, ModelOutput
from .forest_trees import TreeGroup, convert_classification_tree, convert_regression_tree
from .tree_scaling import TreeScaler

FOREST_CITATION = Citation(
    "Breiman 2001", "Breiman (2001). Random forests. Machine Learning 45, 5–32."
)
DOWN_SAMPLING_CITATION = Citation(
    "Valavi et al. 2021",
    "Valavi et al. (2021). Modelling "
    "species presence-only data with random forests. Ecography 44, 1731–1742.",
)
TREE_COUNT = 100
FAST_TREE_COUNT = 32
REGRESSION_PARAMETERS = {"max_features": 0.5, "min_samples_split": 5}
CLASSIFICATION_PARAMETERS = {"max_features": "sqrt"}
# The maximum of trees × rows × features in one thread's task, which bounds the time to cancel.
MAX_BATCH_VALUE_COUNT = 500_000
MIN_BATCH_COUNT = 4
PREDICTION_CHUNK_SIZE = 8_192


def _disable_validation() -> AbstractContextManager[None]:
    """Return a context that skips scikit-learn's input validation, if its version allows that."""
    import sklearn

    if "skip_parameter_validation" not in sklearn.get_config():
        return nullcontext()
    return sklearn.config_context(skip_parameter_validation=True, assume_finite=True)


def draw_bootstrap_counts(train: Dataset, random_state: np.random.RandomState) -> Array:
    """Return how often each row is in one tree's bootstrap sample, with shape (row_count,).

    For presence and background, the sample has equal numbers of both (down-sampling).
    """
    row_count = len(train)
    if train.response.kind == "presence_background":
        strata = [np.flatnonzero(train.observed == label) for label in (0, 1)]
        sample_size = min(map(len, strata))
        rows = np.concatenate(
            [stratum[random_state.randint(0, len(stratum), sample_size)] for stratum in strata]
        )
    else:
        rows = random_state.randint(0, row_count, row_count)
    return np.bincount(rows, minlength=row_count).astype(float)


def _fit_trees(
    train: Dataset, scaler: TreeScaler, tree_count: int, seed: int, progress: Progress
) -> list[TreeGroup]:
    """Return `tree_count` trees, each fitted to its own bootstrap sample of `train`."""
    from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

    features = scaler.scale_features(train)
    response = scaler.scale_response(train.observed)
    forest_random_state = make_random_state(seed)
    tree_seeds = [int(forest_random_state.randint(2**31 - 1)) for _ in range(tree_count)]

    def fit_tree(tree_seed: int, random_state: np.random.RandomState) -> TreeGroup:
        """Return one tree. Reseeding `random_state` is much faster than creating a generator."""
        random_state.seed(tree_seed)
        weights = draw_bootstrap_counts(train, random_state)
        rows = np.flatnonzero(weights)
        arguments = (features[rows], response[rows], weights[rows])
        random_state.seed(tree_seed)
        if train.response.kind == "numeric":
            regressor = DecisionTreeRegressor(random_state=random_state, **REGRESSION_PARAMETERS)
            return convert_regression_tree(regressor.fit(*arguments, check_input=False))
        classifier = DecisionTreeClassifier(random_state=random_state, **CLASSIFICATION_PARAMETERS)
        classifier.fit(*arguments, check_input=False)
        return convert_classification_tree(classifier, train.response.output_column_count)

    def fit_batch(batch: slice) -> list[TreeGroup]:
        """Return the trees of `tree_seeds[batch]`."""
        random_state = make_random_state(0)
        with _disable_validation():
            return [fit_tree(tree_seed, random_state) for tree_seed in tree_seeds[batch]]

    batch_size = min(tree_count // MIN_BATCH_COUNT, MAX_BATCH_VALUE_COUNT // features.size)
    batches = list(iterate_chunks(tree_count, batch_size))
    return [tree for trees in map_in_threads(fit_batch, batches, progress) for tree in trees]


class FittedForest(FittedModel):
    """The mean of the trees' predictions. Its spread is their standard deviation."""

    def __init__(self, tree_groups: list[TreeGroup], scaler: TreeScaler) -> None:
        """Store the `tree_groups` and the `scaler` of their training set."""
        self._tree_groups = tree_groups
        self._tree_count = sum(group.tree_count for group in tree_groups)
        self._scaler = scaler

    def predict(
        self,
        targets: PredictionTargets,
        with_spread: bool = False,
        progress: Progress = ignore_progress,
    ) -> ModelOutput:
        features = self._scaler.scale_features(targets)
        column_count = targets.response.output_column_count
        has_spread = with_spread and column_count == 1
        moments = map_chunks(
            lambda chunk: self._compute_moments(features[chunk], column_count, has_spread),
            len(features),
            PREDICTION_CHUNK_SIZE,
            progress,
        )
        predictions = self._scaler.unscale_predictions(moments[:, :column_count])
        if not has_spread:
            return ModelOutput(predictions)
        scaled_spread = np.sqrt(np.maximum(moments[:, 1] - moments[:, 0] ** 2, 0))
        return ModelOutput(predictions, scaled_spread * self._scaler.response_scale)

    def _compute_moments(self, features: Array, column_count: int, with_squares: bool) -> Array:
        """Return the columns of the trees' mean, then, if `with_squares`, of their mean square."""
        sums = np.zeros((len(features), column_count))
        square_sums = np.zeros_like(sums)
        for group in self._tree_groups:
            for predictions in group.iterate_predictions(features):
                sums += predictions
                if with_squares:
                    square_sums += np.square(predictions, out=predictions)
        return np.hstack([sums, square_sums] if with_squares else [sums]) / self._tree_count


class TreeEnsemble(Model):
    """The base class of the models whose trees down-sample any background points."""

    uses_predictors = True
    is_expensive = True

    def list_citations(self, response_kind: str) -> list[Citation]:
        if response_kind == "presence_background":
            return [*self.citations, DOWN_SAMPLING_CITATION]
        return list(self.citations)


class Forest(TreeEnsemble):
    """A random forest on the predictors or, if there are none, on the coordinates."""

    default_for = Model.kinds
    preference = 2
    citations = (FOREST_CITATION, SCIKIT_LEARN_CITATION)
    uses_positions = False
    needs_scikit_learn = True
    tree_count = TREE_COUNT

    def get_title(self) -> str:
        return tr("random forest")

    def describe_method(self, response_kind: str) -> str:
        description = tr(
            "The random forest ({citation}) had {tree_count} scikit-learn trees "
            "({library_citation}), each fitted to a bootstrap sample.",
            citation=FOREST_CITATION.label,
            tree_count=self.tree_count,
            library_citation=SCIKIT_LEARN_CITATION.label,
        )
        if response_kind != "presence_background":
            return description
        down_sampling = tr(
            "Each bootstrap sample had equal numbers of presences and background points "
            "({citation}).",
            citation=DOWN_SAMPLING_CITATION.label,
        )
        return f"{description} {down_sampling}"

    def fit(self, train: Dataset, progress: Progress = ignore_progress) -> FittedModel:
        scaler = TreeScaler(train)
        trees = _fit_trees(train, scaler, self.tree_count, self.settings.seed, progress)
        return FittedForest(trees, scaler)

    def make_fast_copy(self) -> Model:
        fast_forest = copy(self)
        fast_forest.tree_count = FAST_TREE_COUNT
        return fast_forest


MODEL = Forest
