"""From examples to a model: alignment, induction and training."""
