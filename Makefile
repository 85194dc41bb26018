# Needs Python 3.11 or later, Rust and make. Everything else goes into .tools/ and .venv/.
PYTHON ?= python3
UV := .tools/bin/uv
BIN := .venv/bin
SYNC := $(UV) sync --locked --quiet --python $(PYTHON)

.PHONY: tournament test lint bench wheel-env

# The main job.
tournament: $(UV)
	@echo "Building bscore; the first time takes a minute or two." >&2
	$(SYNC) --no-dev --inexact
	$(BIN)/bscore tournament --bots bots/ --rounds 100000

test: wheel-env
	cargo test --locked --quiet --workspace --exclude bscore-py
	$(BIN)/pytest -q --numprocesses auto

lint: $(UV)
	$(SYNC) --no-install-project --inexact
	$(BIN)/ruff format --check
	$(BIN)/ruff check
	$(BIN)/mypy
	PYTHONPATH=python $(BIN)/lint-imports --no-cache
	cargo fmt --all --check
	cargo fmt --manifest-path fuzz/Cargo.toml --check
	cargo clippy --locked --quiet --workspace --all-targets -- -D warnings
	cargo clippy --locked --quiet --manifest-path fuzz/Cargo.toml --all-targets -- -D warnings

# Every benchmark, beside the peers. It ends with the table of ratios.
bench: GROUPS := --group peers
bench: wheel-env
	$(BIN)/pytest -q tests/benchmarks --benchmark-quiet --timeout 0

# A real wheel, because an editable install would hide a file that the wheel lacks.
wheel-env: $(UV)
	$(SYNC) --inexact --no-editable --reinstall-package bscore $(GROUPS)

$(UV):
	$(PYTHON) -m venv .tools
	.tools/bin/pip install --quiet "uv>=0.13,<0.14"
