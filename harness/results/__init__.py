"""What is done with finished runs: compare, review and calibrate."""
