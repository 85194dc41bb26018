# shellcheck shell=bash disable=SC2034
# What building for other platforms needs, from x86-64 Linux. Source it at the top of the checkout.

top=$PWD/target/platforms
uv=${UV:-$PWD/.tools/bin/uv}
maturin=$PWD/.venv/bin/maturin

fail() {
    echo "error: $1" >&2
    exit 1
}

# need PROGRAM DEBIAN_PACKAGES
need() {
    command -v "$1" >/dev/null || fail "$1 is missing. On Debian: apt-get install $2"
}

# conda_environment NAME ARGUMENT...: makes $top/NAME from conda-forge, unless it is there already.
conda_environment() {
    [ -f "$top/$1/ready" ] && return
    command -v micromamba >/dev/null || fail "micromamba is missing: see docs/platforms.md"
    micromamba create --quiet --yes --channel conda-forge --prefix "$top/$1" "${@:2}"
    touch "$top/$1/ready"
}

# Puts first on PATH a Rust that has the other platforms' standard libraries.
cross_rust() {
    conda_environment rust --no-deps {rust,rust-src}=1.94.0 \
        rust-std-{{x86_64,aarch64}-{unknown-linux-gnu,apple-darwin},x86_64-pc-windows-msvc}=1.94.0
    PATH=$top/rust/bin:$PATH
}

# conda-forge has no standard library for the GNU target, so it is built with -Zbuild-std.
# That leaves out two start-up objects.
windows_toolchain() {
    need x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64-win32
    export RUSTC_BOOTSTRAP=1
    local library=$top/rust/lib/rustlib/x86_64-pc-windows-gnu/lib object
    mkdir -p "$library"
    for object in rsbegin rsend; do
        [ -f "$library/$object.o" ] || rustc --target x86_64-pc-windows-gnu --emit obj \
            -o "$library/$object.o" "$top/rust/lib/rustlib/src/rust/library/rtstartup/$object.rs"
    done
}

# Leaves in $top/source the tracked files, with any uncommitted edits, as Git on Windows checks them
# out: without symlinks. Only files that changed are written, so little is compiled again.
prepare_debug_builds() {
    cross_rust
    export CARGO_PROFILE_DEV_DEBUG=false CARGO_TARGET_DIR=$top/cargo
    # Building Windows' standard library needs this, and cargo would rebuild if it came and went.
    export RUSTC_BOOTSTRAP=1
    local edits
    edits=$(git stash create)
    mkdir -p "$top/source"
    GIT_INDEX_FILE=$top/index git -c core.symlinks=false -c core.autocrlf=true \
        --work-tree "$top/source" read-tree --reset -u "${edits:-HEAD}"
}
