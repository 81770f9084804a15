name: Test and build

on:
  push:
    branches: [main]
    tags: ["v[0-9]*"]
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
            libglib2.0-bin desktop-file-utils fonts-dejavu-core
      - name: Test
        run: python tools/run.py test
      - name: Check the style, types and imports
        if: runner.os == 'Linux'
        run: python tools/run.py check
      - name: Build
        run: python tools/run.py build
      - name: Unpack the archive and run its self-test
        run: .venv/${{ runner.os == 'Windows' && 'Scripts' || 'bin' }}/python -m tools.bundle.check
      - uses: actions/upload-artifact@v4
        with:
          name: rps-gui-${{ runner.os }}
          path: dist/rps-gui-*
          if-no-files-found: error

  release:
    if: github.event_name == 'push' && github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: rps-gui-*
          merge-multiple: true
      - name: Check that all three archives are whole, and have the tag's version
        run: |
          for system in linux windows macos; do
            sha256sum --check "rps-gui-${GITHUB_REF_NAME#v}-$system"-*.sha256
          done
      - name: Attach them to a draft release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          NOTES: >-
            Before you publish this, attach the source code of Qt and PySide6
            (see "Publishing" in docs/building.md), and replace this text.
        run: |
          gh release create "$GITHUB_REF_NAME" rps-gui-* --draft --verify-tag \
            --title "Rock Paper Scissors ${GITHUB_REF_NAME#v}" --notes "$NOTES"
