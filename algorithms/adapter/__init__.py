"""The adapter that presents any Processing algorithm or model as a `Model`."""
