# Builds a wheel for each system and Python, tests it there, and attaches them all to a release.
name: Wheels

on:
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  wheel:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
        python: ["3.11", "3.12", "3.13", "3.14", "3.14t"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      # Git's default on Windows, which the runner's own configuration changes.
      - if: runner.os == 'Windows'
        run: git config --global core.symlinks false
      - uses: actions/checkout@v6
      - id: python
        uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - uses: PyO3/maturin-action@v1
        with:
          manylinux: "2014"
          # On Linux the build runs in a container, which has Pythons of its own.
          args: >-
            --release --out dist --interpreter
            ${{ runner.os == 'Linux' && format('python{0}', matrix.python) || steps.python.outputs.python-path }}
      - name: Install the wheel in a virtual environment
        run: |
          python -m venv "$RUNNER_TEMP/venv"
          scripts=$RUNNER_TEMP/venv/${{ runner.os == 'Windows' && 'Scripts' || 'bin' }}
          "$scripts/python" -m pip install dist/*.whl psutil pytest pytest-timeout
          echo "$scripts" >>"$GITHUB_PATH"
      - run: python -m pytest tests/platforms
      - run: python -m platforms.outcomes >../outcomes.json
        working-directory: tests
      - uses: actions/upload-artifact@v6
        with:
          name: dist-${{ matrix.system }}-${{ matrix.python }}
          path: dist
      - uses: actions/upload-artifact@v6
        with:
          name: outcomes-${{ matrix.system }}-${{ matrix.python }}
          path: outcomes.json

  sdist:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pipx run "maturin>=1.16,<2" sdist --out dist
      - run: python -m pip install dist/*.tar.gz
      - run: bscore tournament --house --rounds 100
        working-directory: ${{ runner.temp }}
      - uses: actions/upload-artifact@v6
        with:
          name: dist-source
          path: dist

  agreement:
    name: One seed gives the same outcomes everywhere
    needs: wheel
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: outcomes-*
      - run: diff --unified --from-file outcomes-ubuntu-24.04-3.11/outcomes.json ./*/outcomes.json

  attach:
    if: github.event_name == 'release'
    needs: [agreement, sdist]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: dist-*
          merge-multiple: true
          path: dist
      - run: gh release upload "$TAG" dist/* --clobber --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
