# shellcheck shell=bash
# The Python package's tools come from conda-forge where micromamba is at hand, and otherwise from pip.
python_tools=${XDG_CACHE_HOME:-$HOME/.cache}/qipan-python
python_needs=(numpy gymnasium hatchling pytest ruff mypy pip)
if [ ! -x "$python_tools/bin/mypy" ]; then
  micromamba create --yes --quiet --prefix "$python_tools" --channel conda-forge python=3.11 "${python_needs[@]}" || {
    apt_install python3-venv python3-venv
    python3 -m venv "$python_tools" && "$python_tools/bin/pip" install --quiet "${python_needs[@]}" pettingzoo
  }
fi
export QIPAN_PYTHON=$python_tools/bin/python
