class SiteError(RuntimeError):
    """The site cannot start. The message is one line that says why and what to do."""
