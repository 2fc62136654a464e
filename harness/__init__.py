"""The pipeline: suite, cases, measurements, verdicts, gate."""
