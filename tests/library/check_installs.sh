#!/bin/bash
# Installs bscore from its wheel, its sdist and its last commit (with symlinks and without), each in
# a new environment outside the checkout, and uses it there. Rust is built four times: allow minutes.
# Run it after `uv sync`.
set -euo pipefail

checkout=$(git -C "$(dirname "$0")" rev-parse --show-toplevel)
tools=$checkout/.venv/bin
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

(cd "$checkout" && "$tools/maturin" build --quiet -i "$tools/python" --out "$scratch/dist")
(cd "$checkout" && "$tools/maturin" sdist --out "$scratch/dist")
cd "$scratch"

# check NAME SOURCE [PATH]: installs SOURCE and uses it, with that PATH.
check() {
    local bin=$scratch/$1/bin
    "$tools/python" -m venv "$1"
    PATH=${3:-$PATH} "$bin/pip" install --quiet --disable-pip-version-check --no-cache-dir "$2"
    PATH=$bin "$bin/python" -c '
import bscore
assert bscore.exists("triple kings", "Kh 2c 2d")
assert bscore.batch.exists("high ace", bscore.batch.deal(10, 52)).all()'
    PATH=$bin "$bin/bscore" tournament --house --rounds 100
    PATH=$bin "$bin/bscore" tournament --house --rounds 1 --json | PATH=$bin "$bin/python" -c '
import json, sys
results = json.load(sys.stdin)
assert len(results["standings"]) >= 5 and not results["rejected"], results
assert not any(row["forfeits"] for row in results["standings"]), results'
    echo "ok: $1"
}

check wheel dist/*.whl "$scratch/wheel/bin"
check sdist dist/*.tar.gz
check git "git+file://$checkout@$(git -C "$checkout" rev-parse HEAD)"
git clone --quiet -c core.symlinks=false -c core.autocrlf=true "$checkout" unlinked-clone
check unlinked ./unlinked-clone
