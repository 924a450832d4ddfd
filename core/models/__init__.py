"""The `Model` protocol, and one file for each model."""
