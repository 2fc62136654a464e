"""The one exception that users are meant to see."""


class FactlintError(Exception):
    """Bad input or a missing resource. The message names the place, the cause and the mend."""
