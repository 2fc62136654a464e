"""How large input may be. Lengths are in characters."""

TEXT_LENGTH = 100_000
# All the passages of a source together; likewise all references, and all required facts.
EVIDENCE_LENGTH = 2_000_000
NAME_LENGTH = 1_000
LIST_ITEMS = 1_000
PASSAGES = 10_000
NESTING = 32
LINE_LENGTH = 50_000_000
LINES_ABOVE_HEADER = 20

# A zip file may unpack to this many bytes, or to this many times its own size if that is more.
UNPACKED_BYTES = 100_000_000
UNPACKED_RATIO = 100
PLANNED_SAMPLES = 10_000_000

YAML_BYTES = 10_000_000
# What YAML aliases may add to a file when they are written out.
ALIASED_VALUES = 100_000
ALIASED_LENGTH = 200_000_000
