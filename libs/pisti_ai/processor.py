"""NumPy's wheels need an x86-64-v2 processor, and end with "Illegal instruction" on an older one."""

import platform
import re
import subprocess
import sys
from functools import cache
from pathlib import Path

# As Linux names them; pni is SSE3.
_X86_64_V2 = {"cx16", "lahf_lm", "pni", "popcnt", "sse4_1", "sse4_2", "ssse3"}
_CPU_INFO = Path("/proc/cpuinfo")


def too_old(cpu_info: str) -> str | None:
    """What to tell the operator, unless this processor will do."""
    flags = re.search(r"^flags\s*:(.*)", cpu_info, re.MULTILINE)
    if not flags or not (missing := _X86_64_V2 - set(flags[1].split())):
        return None
    return (
        f"The computer players need an x86-64-v2 processor, and this one lacks {', '.join(sorted(missing))}. "
        'In a virtual machine, set the CPU type to "host" in place of kvm64 or qemu64.'
    )


@cache
def require_recent() -> None:
    """Before anything imports NumPy."""
    if platform.machine() != "x86_64" or not _CPU_INFO.exists():
        return
    advice = too_old(_CPU_INFO.read_text())
    # A NumPy that was built for this processor does work.
    if (
        advice
        and subprocess.run([sys.executable, "-P", "-c", "import numpy"], capture_output=True).returncode
    ):
        raise SystemExit(advice)
