name: Test

on:
  push:
  pull_request:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    # Debian has all three browsers in apt, from which scripts/test installs them.
    container:
      image: rust:1.96.0-bookworm
      # Browsers outgrow Docker's 64 MB of shared memory.
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      # Compiling Trunk, wasm-bindgen and wasm-split-cli takes much of a first run.
      - uses: actions/cache@v6
        with:
          path: ~/.cache/trojhra
          key: test-tools-bookworm-${{ hashFiles('Cargo.lock', 'scripts/lib/tools.sh') }}
          restore-keys: test-tools-bookworm-
      # Firefox refuses to run as root in a home folder that belongs to another user.
      - run: chown root "$HOME"
      - run: scripts/test
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: test-results
          path: test-results
