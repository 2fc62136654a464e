"""Short answers and required facts."""
