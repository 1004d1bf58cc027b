# Runs the tests on each system, and checks that an optimized build plays the golden replays alike.
name: Test

on:
  push:
    branches: [main]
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
        os: [ubuntu-24.04, windows-2025, macos-26]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 150
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: scripts/test --no-fail-fast
      - name: The golden replays, optimized
        if: ${{ !cancelled() }}
        run: cargo test --locked --release --package tidewire-play golden
