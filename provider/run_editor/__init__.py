"""The dialog widget that edits the runs in ALGORITHM_PARAMETERS, so that nobody types JSON."""
