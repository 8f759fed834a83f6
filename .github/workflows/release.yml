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
        # A Linux build can need a glibc as new as its builder's, so the Ubuntu is an old one.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install
        run: python -m pip install -e ".[release]"
      - name: Build
        run: python -m scripts.packaging.build
      - name: Unpack the archive and try it
        run: |
          folder="$RUNNER_TEMP/Jeux de Zoé"
          python -c "import shutil, sys; shutil.unpack_archive(*sys.argv[1:])" dist/sporefield-* "$folder"
          cd "$folder/sporefield"
          ./sporefield --version | grep -F "sporefield $(tr -d '\r' < VERSION.txt)"
          echo '{"do": "new", "players": 2, "seed": 7}' | ./sporefield referee | grep -F '"position"'
      - uses: actions/upload-artifact@v5
        with:
          name: sporefield-${{ runner.os }}
          path: dist/sporefield-*
          if-no-files-found: error
          compression-level: 0
