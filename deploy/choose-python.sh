#!/bin/sh
# Usage: choose-python.sh [PYTHON]
# Prints the newest Python for which every locked package has a wheel, or says what to install.
set -eu
[ $# -gt 0 ] || set -- python3.14 python3.13 python3.12 python3.11 python3

advice="Pişti needs Python 3.11 to 3.14. Install one, or name it as in \`make run PYTHON=/path/to/python3.14\`."
for python; do
  case $("$python" -c 'import platform as p; print(*p.python_version_tuple()[:2], p.system(), p.machine())' 2>/dev/null) in
    *"Darwin x86_64")
      advice="Numba, which the computer players need, has no build for Intel Macs. Use Docker there: \`make deploy\`.
On Apple silicon, install an arm64 Python from 3.11 to 3.14."
      ;;
    "3 1"[1-4]" "*) echo "$python" && exit ;;
  esac
done
echo "$advice" >&2
exit 1
