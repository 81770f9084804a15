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
  linux:
    runs-on: ubuntu-24.04
    container:
      # Debian 12. A download that is built on a newer system does not start on older ones.
      image: python:3.11-bookworm
      options: --init # clears away ended processes, which the arena's tests look for
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - name: Test, check and build, and try the archive
        run: .ci/run
      - name: Check that a release has the notices of its own Qt and Python
        if: github.ref_type == 'tag'
        run: .venv/bin/python -m tools.bundle.licences
      - uses: actions/upload-artifact@v7
        with:
          name: rps-gui-linux
          path: dist/rps-gui-*
          if-no-files-found: error

  windows-and-macos:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - name: Test
        run: python tools/run.py test
      - name: Build
        run: python tools/run.py build
      - name: Unpack the archive and run its self-test
        run: .venv/${{ runner.os == 'Windows' && 'Scripts' || 'bin' }}/python -m tools.bundle.check
      - name: Check that a release has the notices of its own Qt and Python
        if: github.ref_type == 'tag'
        run: .venv/${{ runner.os == 'Windows' && 'Scripts' || 'bin' }}/python -m tools.bundle.licences
      - uses: actions/upload-artifact@v7
        with:
          name: rps-gui-${{ runner.os }}
          path: dist/rps-gui-*
          if-no-files-found: error

  release:
    if: github.event_name == 'push' && github.ref_type == 'tag'
    needs: [linux, windows-and-macos]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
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
