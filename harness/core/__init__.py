"""Records, settings, errors and protocols: what every other folder shares."""
