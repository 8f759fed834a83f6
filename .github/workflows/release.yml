name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build can need a glibc as new as its builder's, so it is made in Debian 12.
          - { os: ubuntu-24.04, container: "python:3.11-bookworm" }
          - { os: windows-2025 }
          - { os: macos-26 }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: ${{ !matrix.container }}
        with:
          python-version: "3.13"
      - name: Install
        run: python -m pip install -e ".[release]"
      - name: Build
        run: python -m scripts.packaging.build --glibc 2.35
      - name: Unpack the archive and try it
        run: |
          folder="$RUNNER_TEMP/Jeux de Zoé"
          python -c "import shutil, sys; shutil.unpack_archive(*sys.argv[1:])" dist/sporefield-* "$folder"
          cd "$folder/sporefield"
          ./sporefield --version | grep -F "sporefield $(tr -d '\r' < VERSION.txt)"
          echo '{"do": "new", "players": 2, "seed": 7}' | ./sporefield referee | grep -F '"position"'
          ./sporefield mods list | grep -F puffball
          ./sporefield simulate field --games 2 --jobs 2 --bot random --json | grep -F '"games"'
          if [ "$RUNNER_OS" = macOS ]; then codesign --verify --deep --strict Sporefield.app; fi
      - uses: actions/upload-artifact@v6
        with:
          name: sporefield-${{ runner.os }}
          path: dist/sporefield-*
          if-no-files-found: error
          compression-level: 0
