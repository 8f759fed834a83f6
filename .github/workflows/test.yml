name: Test

on:
  push:
  pull_request:
  workflow_dispatch:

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
        # Between them, they cover each Python that the game supports.
        include:
          - { os: ubuntu-24.04, python: "3.11" }
          - { os: windows-2025, python: "3.13" }
          - { os: macos-26, python: "3.12" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    env:
      PYTHON: python
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}

      - name: Test, build and lint on Linux
        if: runner.os == 'Linux'
        run: .ci/run

      # The runner has only OpenGL 1.1. Windows looks for a library beside python.exe first.
      - name: Give Windows a software OpenGL
        if: runner.os == 'Windows'
        uses: f3d-app/install-mesa-windows-action@v1
        with:
          path: ${{ env.pythonLocation }}
      - name: Give Windows a screen that the game's window fits
        if: runner.os == 'Windows'
        shell: powershell
        run: Set-DisplayResolution -Width 1920 -Height 1080 -Force
      - name: Test on Windows
        if: runner.os == 'Windows'
        shell: cmd
        run: scripts\test.cmd

      # pyglet accepts Apple's software renderer, which is all that the runner has.
      - name: Test on macOS
        if: runner.os == 'macOS'
        run: scripts/test
