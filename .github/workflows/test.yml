name: Test

on:
  # pages.yml calls this on every push.
  workflow_call:
  pull_request:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/dragon-snake
            ~/.cargo/registry
          key: test-${{ hashFiles('Cargo.lock', 'scripts/lib/tools.sh', 'scripts/lib/programs.lock') }}
          restore-keys: test-
      # The scripts install system packages only as root. Chrome is already here.
      - run: sudo apt-get update && sudo apt-get install --yes coturn fonts-noto-color-emoji
      - run: .ci/run
      - if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: test-results
          path: test-results
          if-no-files-found: ignore
