"""What is raised when a request cannot be met at all."""


class GridwrightError(Exception):
    """Nothing could be made. The message says why, and what to try, in words fit for a user."""


class OptionError(GridwrightError, ValueError):
    """An option has a value that it cannot take, or contradicts another."""
