name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: bash .ci/system-packages
      - run: python -m pip install ".[dev]"
      - if: runner.os == 'Linux'
        run: ruff check . && ruff format --check . && mypy --strict && lint-imports
      - run: pytest

  package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - if: runner.os == 'Linux'
        run: bash .ci/system-packages
      - run: python -m pip install ".[dev]"
      - run: python -m tools.package
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes lintian
      - if: runner.os == 'Linux'
        run: pytest -m release
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}
          path: dist/scorpion-solitaire-*
          if-no-files-found: error

  # On Linux, because Debian's and Ubuntu's NSIS can make a 64-bit installer.
  installer:
    needs: package
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v7
        with:
          name: windows-latest
          path: dist
      - run: sudo apt-get update && sudo apt-get install --yes nsis
      - run: python -m pip install .
      - run: python -m tools.shipping.installer dist/*.zip
      - uses: actions/upload-artifact@v6
        with:
          name: installer
          path: dist/*-setup.exe*
          if-no-files-found: error

  # The executables may not be given out without these, so the release waits for them.
  sources:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m tools.shipping.sources
      - uses: actions/upload-artifact@v6
        with:
          name: sources
          path: dist/*-lgpl-sources.tar*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, package, installer, sources]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Check that the downloads are whole, and of the tag's version
        run: sha256sum -c scorpion-solitaire-"${GITHUB_REF_NAME#v}"-*.sha256
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes scorpion-solitaire-*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
