# Needs Python 3.11 or later, Rust and make. Everything else goes into .tools/ and .venv/.
PYTHON ?= python3
UV := .tools/bin/uv
BIN := .venv/bin
SYNC := $(UV) sync --locked --quiet --python $(PYTHON)
BENCHMARKS := $(BIN)/pytest -q tests/benchmarks --benchmark-quiet --timeout 0

.PHONY: tournament test test-heavy test-oldest test-platforms lint bench bench-scale wheels wheel-env

# The main job.
tournament: $(UV)
	@echo "Building bscore; the first time takes a minute or two." >&2
	$(SYNC) --no-dev --inexact
	$(BIN)/bscore tournament --bots bots/ --rounds 100000

test: wheel-env
	cargo test --locked --quiet --workspace --exclude bscore-py
	$(BIN)/pytest -q --numprocesses auto --dist worksteal

# Bots and training with PyTorch, JAX and the like. The first run downloads several gigabytes.
test-heavy: GROUPS := --group heavy
test-heavy: wheel-env
	$(BIN)/pytest -q tests/heavy --timeout 900

# The Python tests, with each dependency at its lower bound. Those releases lack wheels for newer
# Pythons. The bounds are read as on macOS, because Linux does not ask for psutil.
OLDEST := .venv-oldest
test-oldest: $(UV)
	$(UV) venv --quiet --clear --python 3.11 $(OLDEST)
	$(UV) pip compile --quiet --python $(OLDEST) --python-platform macos pyproject.toml \
		--all-extras --no-deps --resolution lowest-direct --output-file $(OLDEST)/bounds.txt
	$(UV) pip install --quiet --python $(OLDEST) --requirements $(OLDEST)/bounds.txt \
		--group dev --reinstall-package bscore .
	$(OLDEST)/bin/pytest -q --numprocesses auto --dist worksteal

# From x86-64 Linux: Windows under Wine, aarch64 under QEMU and other Pythons. See docs/platforms.md.
PLATFORMS ?= types windows aarch64 as_on_macos 3.14 3.14t
test-platforms: wheel-env
	tests/platforms/check.sh $(PLATFORMS)

lint: $(UV)
	$(SYNC) --no-install-project --inexact
	$(BIN)/ruff format --check
	$(BIN)/ruff check
	$(BIN)/mypy
	PYTHONPATH=python $(BIN)/lint-imports --no-cache
	cargo fmt --all --check
	cargo fmt --manifest-path fuzz/Cargo.toml --check
	cargo clippy --locked --quiet --workspace --all-targets -- -D warnings
	@# Nothing is linked, so naming a library spares the compiling of libFuzzer.
	CUSTOM_LIBFUZZER_PATH=unused/libfuzzer.a cargo clippy --locked --quiet --target-dir target \
		--manifest-path fuzz/Cargo.toml --all-targets -- -D warnings

# The benchmarks, beside the peers: the quick ones, and the long ones. Each ends with its table.
bench bench-scale: GROUPS := --group peers --group heavy
bench: wheel-env
	$(BENCHMARKS) -m "not scale"

bench-scale: wheel-env
	$(BENCHMARKS) -m scale

# From x86-64 Linux, for Linux, macOS and Windows. SYSTEMS and PYTHONS narrow it.
wheels: $(UV)
	$(SYNC) --no-install-project --inexact
	.ci/wheels

# A real wheel, because an editable install would hide a file that the wheel lacks.
wheel-env: $(UV)
	$(SYNC) --inexact --no-editable --reinstall-package bscore $(GROUPS)

$(UV):
	$(PYTHON) -m venv .tools
	.tools/bin/pip install --quiet "uv>=0.13,<0.14"
