# Sourced by start and test: makes the project's virtual environment and puts it first on PATH.
root=$(cd "$(dirname "$0")/.." && pwd)

if ! "$root/.venv/bin/python" -c 'import importlib.util as u, sys; sys.exit(not u.find_spec("pip"))' 2>/dev/null; then
  for python in python3 python3.14 python3.13 python3.12 python3.11 python ""; do
    if [ -z "$python" ]; then
      echo "Card Table needs Python 3.11 or newer, and none was found on PATH." >&2
      exit 1
    fi
    "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && break
  done
  "$python" -m venv --clear "$root/.venv"
fi

PATH="$root/.venv/bin:$PATH"
export PATH
