"""For writing checks of your own. docs/plugins.md is the manual."""

from factlint.harness.core.plugin_interface import Case, Fault

__all__ = ["Case", "Fault"]
