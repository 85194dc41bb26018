#!/bin/bash
# set_up.sh PLATFORM: builds a debug wheel, and installs it in a virtual environment there.
# Afterwards target/platforms/PLATFORM/python runs that environment's Python.
set -euo pipefail
cd "$(dirname "$0")/../.."
source .ci/toolchains.sh

here=$top/$1
venv=$here/venv
test_tools=(psutil pytest pytest-timeout)

# build MATURIN_OPTION...
build() {
    rm -rf "$here/dist"
    (cd "$top/source" &&
        "$maturin" build --quiet --profile dev --auditwheel skip --out "$here/dist" "$@")
}

# script FILE COMMAND: a program that runs the command with its own arguments.
script() {
    printf '#!/bin/sh\n%s "$@"\n' "$2" >"$1"
    chmod +x "$1"
}

# native VERSION: 3.14t, say.
native() {
    local package=python=$1
    [[ $1 == *t ]] && package="python=${1%t}.*=*cp${1/./}"
    conda_environment "python-$1" "$package"
    local base=$top/python-$1/bin/python
    [ -d "$venv" ] || "$base" -m venv --without-pip "$venv"
    CARGO_TARGET_DIR=$top/cargo-$1 build --interpreter "$base"
    "$uv" pip install --quiet --compile-bytecode --python "$venv" \
        --reinstall-package bscore "$here"/dist/*.whl "${test_tools[@]}"
    script "$here/python" "exec '$venv/bin/python'"
}

as_on_macos() {
    native 3.13
    cp tests/platforms/as_on_macos.py "$venv/lib/python3.13/site-packages/sitecustomize.py"
}

aarch64() {
    need qemu-aarch64 qemu-user
    need aarch64-linux-gnu-gcc "gcc-aarch64-linux-gnu libc6-dev-arm64-cross"
    export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
    CONDA_OVERRIDE_GLIBC=2.36 conda_environment python-aarch64 --platform linux-aarch64 python=3.12
    local base=$top/python-aarch64/bin packages=$venv/lib/python3.12/site-packages
    mkdir -p "$venv/bin"
    echo "home = $base" >"$venv/pyvenv.cfg"
    # With -0, `sys.executable` is this script, so that bots start under QEMU too.
    # On QEMU 7.2's default processor, NumPy's matrix products come out wrong.
    script "$venv/bin/python" "exec '$(command -v qemu-aarch64)' -cpu cortex-a72 \
-L /usr/aarch64-linux-gnu -0 '$venv/bin/python' '$base/python3.12'"
    build --target aarch64-unknown-linux-gnu --interpreter python3.12
    "$uv" pip install --quiet --python-platform aarch64-manylinux_2_36 --python-version 3.12 \
        --target "$packages" --reinstall-package bscore "$here"/dist/*.whl "${test_tools[@]}"
    script "$here/python" "exec '$venv/bin/python'"
    script "$venv/bin/bscore" "exec '$venv/bin/python' '$packages/bin/bscore'"
}

windows() {
    need wine "wine wine64"
    windows_toolchain
    conda_environment python-windows --platform win-64 python=3.12
    local base=$top/python-windows
    local wine="exec env WINEPREFIX='$here/wine' WINEDEBUG=-all wine"
    # micromamba leaves a `lib` beside `Lib`, and Wine cannot tell them apart.
    rm -rf "${base:?}/lib"
    script "$here/wine.sh" "$wine"
    script "$here/python" "BSCORE_TEST_SHARE='\\\\server\\share' $wine '$venv/Scripts/python.exe'"
    if [ ! -f "$venv/Scripts/pip.exe" ]; then
        # Python's `platform` module asks WMI if it can, and Wine 8 aborts on the question.
        ("$here/wine.sh" reg add 'HKCU\Software\Wine\DllOverrides' /v wbemprox /d "" /f &&
            "$here/wine.sh" "$base/python.exe" -m venv "$venv") </dev/null 2>&1 | cat
    fi
    # Wine takes this folder for that network share.
    mkdir -p "$here/wine/dosdevices/unc/server/share"
    x86_64-w64-mingw32-gcc -shared tests/platforms/process_prng.c -ladvapi32 \
        -o "$here/wine/drive_c/windows/system32/bcryptprimitives.dll"

    build -Zbuild-std --target x86_64-pc-windows-gnu --interpreter python3.12
    # Wine 8 aborts on NumPy 2.
    "$uv" pip install --quiet --python-platform windows --python-version 3.12 \
        --target "$venv/Lib/site-packages" --requirements pyproject.toml "numpy<2" "${test_tools[@]}"
    "$here/python" -m pip install --quiet --no-index --no-deps --force-reinstall \
        "$here"/dist/*.whl </dev/null 2>&1 | cat
}

mkdir -p "$here"
prepare_debug_builds
case $1 in
3.1[1-4] | 3.14t) native "$1" ;;
aarch64 | as_on_macos | windows) $1 ;;
*) fail "there is no platform '$1'. See docs/platforms.md" ;;
esac
