"""Gaussian process regression, in time and memory that are linear in the number of samples.

`model` defines the model, `inputs` standardises the locations, and `covariance` and `matern` define
the kernel. `likelihood` and `estimation` fit its hyperparameters, `prediction` conditions on the
samples, and `partition` finds the neighbourhoods for both.
"""

from .model import MODEL as MODEL
