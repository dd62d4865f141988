# Needs Settings > Pages > Source set to "GitHub Actions", once for each fork.
name: Deploy to GitHub Pages

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  deploy:
    needs: test
    # Whatever a fork calls its default branch.
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    concurrency: pages
    permissions:
      contents: read
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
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
            target
          key: pages-${{ hashFiles('Cargo.lock', 'scripts/lib/tools.sh') }}
          restore-keys: pages-
      - id: pages
        uses: actions/configure-pages@v6
      - run: scripts/build
        env:
          DRAGON_SNAKE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deployment
        uses: actions/deploy-pages@v5
