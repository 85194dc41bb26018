#!/bin/bash
# check.sh NAME...: sets each platform up, runs this folder's tests there, and requires the outcomes
# that .venv gives for the same seed. The name `types` type-checks for macOS and Windows instead.
set -euo pipefail
cd "$(dirname "$0")/../.."
source .ci/toolchains.sh

types() {
    prepare_debug_builds
    local linux_only='/(forking|fork_server)\.py$'
    (cd "$top/source" && RUSTFLAGS="-D warnings" PYO3_CROSS_PYTHON_VERSION=3.12 \
        cargo check --locked --quiet --package bscore-py \
        --target aarch64-apple-darwin --target x86_64-pc-windows-msvc) &&
        .venv/bin/mypy --platform darwin --exclude "$linux_only" --cache-dir "$top/mypy-darwin" &&
        .venv/bin/mypy --platform win32 --exclude "$linux_only" --cache-dir "$top/mypy-win32"
}

# Python under Wine needs pipes for its standard streams.
on() {
    : | "$top/$1/python" "${@:2}" 2> >(cat >&2) | cat
}

platform() {
    tests/platforms/set_up.sh "$1" || return
    local status=0
    on "$1" -m pytest tests/platforms -q -p no:cacheprovider --timeout 1800 || status=1
    (cd tests && on "$1" -m platforms.outcomes) >"$top/$1/outcomes.json" &&
        diff --unified "$top/outcomes.json" "$top/$1/outcomes.json" && return $status
}

mkdir -p "$top"
(cd tests && ../.venv/bin/python -m platforms.outcomes) >"$top/outcomes.json"
failed=()
for name in "$@"; do
    echo "== $name"
    case $name in
    types) (types) ;;
    aarch64_kernel) tests/platforms/set_up.sh aarch64 && tests/platforms/aarch64_kernel.sh ;;
    *) platform "$name" ;;
    esac || failed+=("$name")
done
[ ${#failed[@]} = 0 ] || fail "failed: ${failed[*]}"
echo "Passed: $*"
