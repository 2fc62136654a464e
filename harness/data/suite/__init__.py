"""A suite: settings and cases, checked before any model loads."""

from factlint.harness.data.suite.loading import Suite, load_suite, load_systems, suite_from_rows
from factlint.harness.data.suite.overrides import parse_overrides
from factlint.harness.data.suite.resolution import assignments_for, override_settings

__all__ = [
    "Suite",
    "assignments_for",
    "load_suite",
    "load_systems",
    "override_settings",
    "parse_overrides",
    "suite_from_rows",
]
