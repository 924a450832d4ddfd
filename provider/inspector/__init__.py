"""The fold inspector, a map tool that shows the test, training and excluded rows of a fold."""
