# Publishes the static edition. In the repository's settings, set Pages' source to "GitHub Actions".
# Two optional repository variables name your own servers; see docs/hosts/static.md.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Build
        env:
          RELAYS: ${{ vars.RELAYS }}
          ICE_SERVERS: ${{ vars.ICE_SERVERS }}
        run: |
          set -f
          flags=()
          for relay in ${RELAYS//$'\r'/ }; do flags+=(--relay "$relay"); done
          if [ -n "$ICE_SERVERS" ]; then flags+=(--ice "$ICE_SERVERS"); fi
          scripts/site dist/site "${flags[@]}"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v4
