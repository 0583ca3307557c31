class UnusableDatabaseError(Exception):
    """Its text is one line that tells the operator what to change."""
