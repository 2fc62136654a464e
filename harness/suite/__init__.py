"""A suite: settings and cases, checked before any model loads."""

from factlint.harness.suite.loading import Suite, load_suite, suite_from_rows
from factlint.harness.suite.overrides import parse_overrides
from factlint.harness.suite.resolution import override_settings

__all__ = ["Suite", "load_suite", "override_settings", "parse_overrides", "suite_from_rows"]
