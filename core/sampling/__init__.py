"""Sample designs for a finished map, and the design-based estimators of its accuracy."""
