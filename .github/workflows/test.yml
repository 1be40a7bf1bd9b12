# Runs the README's test command on each system, and on the newest Python, and audits the pins.
name: Test

on:
  push:
    branches: ["**"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, windows-2025, macos-15]
        python: ["3.11"]
        include:
          - { runner: ubuntu-24.04, python: "3.15" }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - name: Install Qt's system libraries, as dev.py does when a person agrees
        if: runner.os == 'Linux'
        working-directory: packaging
        run: sudo "$(command -v python)" -B -c 'import system_packages; system_packages.provide(first_time=True)'
      - run: python packaging/dev.py test

  audit:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      # Without --strict, it passes even if it could look up no package.
      - run: pipx run pip-audit==2.10.1 --strict --no-deps --disable-pip --requirement packaging/requirements.txt
