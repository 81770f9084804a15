name: Test and build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install Qt's libraries and a virtual display
        if: runner.os == 'Linux'
        run: |
          read -ra qt < <(python -c "from tools import run; print(*run.QT_LIBRARIES.values())")
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends "${qt[@]}" \
            xvfb xauth xdotool x11-utils at-spi2-core python3-pyatspi dbus \
            desktop-file-utils fonts-dejavu-core
      - name: Test
        run: python tools/run.py test
      - name: Check the style, types and imports
        if: runner.os == 'Linux'
        run: python tools/run.py check
      - name: Build
        run: python tools/run.py build
      - name: Unpack the archive and run its self-test
        run: python -m tools.bundle.check
      - uses: actions/upload-artifact@v4
        with:
          name: rps-gui-${{ runner.os }}
          path: dist/rps-gui-*
          if-no-files-found: error
