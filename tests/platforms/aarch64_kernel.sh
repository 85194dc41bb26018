#!/bin/bash
# Boots Debian's arm64 kernel under QEMU, with no network, and tests the sandbox there. QEMU's user
# mode, which runs the other aarch64 tests, is much faster but has neither Landlock nor seccomp.
set -euo pipefail
cd "$(dirname "$0")/../.."
source .ci/toolchains.sh
need qemu-system-aarch64 qemu-system-arm
need cpio cpio

here=$top/aarch64_kernel
root=$here/root

# With lists and a cache of its own, so that this machine's packages stay as they are.
arm64() {
    "$1" -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o APT::Sandbox::User="$(id -un)" \
        -o Dir::State="$here/apt" -o Dir::State::status=/dev/null -o Dir::Cache="$here/apt" "${@:2}"
}

if [ ! -f "$here/ready" ]; then
    mkdir -p "$here/apt/lists/partial"
    arm64 apt-get update -qq
    kernel=$(arm64 apt-cache depends linux-image-cloud-arm64 | sed -n 's/ *Depends: //p')
    (cd "$here" && arm64 apt-get download -qq "$kernel" busybox-static)
    for package in "$here"/*.deb; do dpkg-deb --extract "$package" "$here/debian"; done
    touch "$here/ready"
fi

rm -rf "$root"
mkdir -p "$root"/{bin,dev,proc,sys,tmp,python,tests}
cp "$(find "$here/debian" -type f -path '*bin/busybox')" "$root/bin"
cp -a /usr/aarch64-linux-gnu/lib "$root/lib"
cp -a "$top"/python-aarch64/{bin,lib} "$root/python"
cp -a "$top/aarch64/venv/lib/python3.12/site-packages" "$root/python/lib/python3.12"
cp -a tests/{platforms,support} "$root/tests"
find "$root" -name '*.a' -delete
sed '1c #!/python/bin/python3.12' "$root/python/lib/python3.12/site-packages/bin/bscore" \
    >"$root/python/bin/bscore"
cat >"$root/init" <<'END'
#!/bin/busybox sh
/bin/busybox --install -s /bin
mount -t proc none /proc && mount -t sysfs none /sys && mount -t devtmpfs none /dev
uname -srm
cd /tests && BSCORE_TEST_SANDBOX=1 /python/bin/python3.12 -m pytest -q --color no \
    platforms/test_confinement.py && echo "The sandbox holds."
poweroff -f
END
chmod +x "$root/init" "$root/python/bin/bscore"
(cd "$root" && find . | cpio --quiet --create --format newc --owner 0:0) >"$here/root.cpio"

qemu-system-aarch64 -machine virt -cpu cortex-a72 -m 3G -nic none -nographic -no-reboot \
    -kernel "$here"/debian/boot/vmlinuz-* -initrd "$here/root.cpio" \
    -append "console=ttyAMA0 quiet panic=-1" </dev/null | tee "$here/console.txt"
grep -q "The sandbox holds." "$here/console.txt"
