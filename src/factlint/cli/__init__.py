"""The `factlint` command."""
