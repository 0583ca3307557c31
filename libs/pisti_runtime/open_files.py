import resource
from contextlib import suppress


def allow_many_sockets() -> None:
    """Raise the limit on open files, which is often 1,024, as far as this process may."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS reports no hard limit but refuses that value.
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (65_536 if most == resource.RLIM_INFINITY else most, most))
