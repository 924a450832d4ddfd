"""The descriptions of the keywords that several public functions share."""

from __future__ import annotations

import inspect
from typing import Any, Callable, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])
_COLUMN_DOC = "one value for each row, or a column name"
SHARED_PARAMETER_DOCS = {
    "xy": "the samples: an (n, 2) array, a data frame with coordinate columns, or a GeoDataFrame "
    "of points, multipoints or polygons.",
    "crs": "the CRS of coordinates that declare none. By default, it is inferred from lon/lat "
    "column names or from the other inputs; failing that, distances are planar.",
    "site": f"{_COLUMN_DOC}. Rows that share a value or a position are held out together. By "
    "default, each position is a site.",
    "split_repeats": "whether rows at the same position are separate sites, which can then be in "
    "both the training set and the test set.",
    "presence": f"{_COLUMN_DOC}: 1 for a presence and 0 for background. The design is built on "
    "the presences only.",
    "class_": f"{_COLUMN_DOC}. Its classes are counted by fold, and stratified across the folds "
    "if the method supports that.",
    "buffer": "the exclusion radius in metres: sites within it of a test sample are removed from "
    "the training set.",
    "k": "the number of folds. It is reduced if there are fewer sites or blocks.",
    "seed": "the random seed. The same data and seed give the same result, in any row order.",
    "repeats": "the number of designs to build, with consecutive seeds.",
    "targets": "the prediction locations, in the same forms as the samples.",
    "boundary": "the prediction area, as Shapely polygons or a GeoDataFrame.",
    "raster": "a `Raster` whose valid cells are the prediction area.",
    "cell_size": "the cell size in metres. By default, it is that of the finest predictor raster "
    "or, without rasters, is derived from the extent of `boundary`.",
    "n_targets": "the approximate number of prediction locations drawn from a boundary or raster.",
    "space": '"geographic", or "predictors" to match distances between standardised predictors.',
    "response": f"the response variable: {_COLUMN_DOC}.",
    "kind": 'the type of response: "numeric" (continuous), "classes" (categorical), '
    '"probability" (presence-absence), "presence_background", or "auto" to infer it.',
    "predictors": "the predictor fields: an array, a data frame, a mapping of columns, or column "
    "names.",
    "predictor_rasters": "a sequence of `Raster` objects, each of which is one predictor.",
    "target_rasters": "the `Raster` objects to predict on, such as those of another year or "
    "region. Each replaces the predictor field or raster of the same name.",
    "target_predictors": "the values of `predictors` at the targets, by name or in the same order.",
    "categorical": "the names of predictors to treat as categorical, overriding type inference.",
    "continuous": "the names of predictors to treat as continuous, overriding type inference.",
    "exclude_predictors": "the names of raster bands or fields to exclude from the predictors.",
    "missing": 'one or more NoData values, or "none" if every number is valid. By default, an '
    "outlier that is a common NoData value, such as -9999, raises an error.",
    "by": f"{_COLUMN_DOC}. Each group, such as a year, is treated separately.",
    "n_background": "the number of background cells to draw if every row is a presence.",
    "cells_per_polygon": "the maximum number of raster cells sampled from each polygon.",
    "transform": 'the transform of the response: "none", "log", or "auto" to select one by '
    "cross-validation error.",
    "selection": '"none", or "forward" to select predictors within each training set. The result '
    "lists those selected on all samples in `selected_predictors`.",
    "allow_negative": "whether predictions may be negative although no observation is.",
    "minimum": "the lower bound of the response. Predictions and intervals are clipped to it.",
    "maximum": "the upper bound of the response. Predictions and intervals are clipped to it.",
    "power": "the exponent of inverse distance weighting.",
    "variogram": '"exponential", "spherical", "gaussian", or "auto" for the best-fitting family.',
    "nugget": "the nugget of a fixed variogram.",
    "partial_sill": "the partial sill of a fixed variogram. By default, the variogram is fitted.",
    "range_parameter": "the range parameter of a fixed variogram, in metres, as defined in gstat.",
    "max_lag": "the maximum lag distance of a fitted variogram, in metres.",
    "neighbours": "the number of nearest samples that kriging and IDW use for each prediction.",
    "range_fraction": "the largest range that is accepted, as a multiple of the longest lag.",
    "level": "the nominal coverage of confidence intervals and prediction intervals, such as 0.9.",
    "map": "a `Raster`, a sequence of them, or a result of `map_with_error` that has a grid.",
    "band": "the number of the band of `map` that contains the predictions, counted from 1.",
    "transforms": "the coordinate transformations. By default they are those of pyproj.",
    "progress": "a callback that receives the completed fraction. Raise from it to cancel.",
}


def add_shared_parameter_docs(function: Function) -> Function:
    """Return `function` with its undocumented parameters described from `SHARED_PARAMETER_DOCS`.

    The descriptions are inserted before the docstring's "Returns" section.
    """
    docstring = inspect.cleandoc(function.__doc__ or "")
    parameter_docs = "".join(
        f"{name} : {SHARED_PARAMETER_DOCS[name]}\n"
        for name in inspect.signature(function).parameters
        if name in SHARED_PARAMETER_DOCS and f"\n{name} : " not in docstring
    )
    heading = "" if "\nParameters\n" in docstring else "\nParameters\n----------\n"
    function.__doc__ = docstring.replace("\nReturns\n", f"{heading}{parameter_docs}\nReturns\n", 1)
    return function
