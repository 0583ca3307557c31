"""Comparing today's answers with a release's."""


def differences(new, old, ignored=(), place=""):
    """Where `new` is not `old`. It may have added fields, and those named in `ignored` may have changed."""
    if isinstance(old, dict) and isinstance(new, dict):
        parts = [(name, new.get(name, "missing"), old[name]) for name in old if name not in ignored]
    elif isinstance(old, list) and isinstance(new, list) and len(new) == len(old):
        parts = zip(range(len(old)), new, old, strict=True)
    else:
        return [] if new == old else [f"{place}: {new!r:.200}, and was {old!r:.200}"]
    return [found for name, *pair in parts for found in differences(*pair, ignored, f"{place}/{name}")]
