# Tests the product, then publishes the site on GitHub Pages. docs/hosting.md says how to turn it on.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

concurrency:
  group: pages

jobs:
  test:
    runs-on: ubuntu-latest
    # As root on Debian, the tests install their own browsers, assemblers and MAME.
    container: rust:1.96-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: actions/cache@v4
        with:
          path: /root/.cache/tilescope
          key: test-tools-${{ hashFiles('scripts/setup/*', 'Cargo.toml') }}
      # The runner's user owns the given home and the checkout, so Firefox and git refuse them as root.
      - name: Test
        run: |
          export HOME=/root
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          npm test
          npm run test:release

  build:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: read
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - id: pages
        uses: actions/configure-pages@v5
      - uses: actions/cache@v4
        with:
          path: ~/.cache/tilescope
          key: tools-${{ runner.os }}-${{ hashFiles('scripts/setup/rust.mjs', 'Cargo.toml') }}
      - run: npm run build

      # A deployment replaces the whole site, so a branch of its own keeps each version's folder,
      # and the assets that open tabs may still ask for.
      - name: Fetch the earlier versions
        run: |
          if [ -n "$(git ls-remote --heads origin refs/heads/pinned)" ]; then
            git fetch --depth 1 origin pinned
            git worktree add -B pinned _site FETCH_HEAD
          else
            git worktree add --detach _site
            git -C _site switch --orphan pinned
          fi
      - name: Write the site
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
        run: node dist/tilescope.js site _site --address "$ADDRESS/"
      # The branch is always one commit, so that deleted assets leave the repository too.
      - name: Keep this version
        working-directory: _site
        run: |
          git add --all v assets assets.json
          commit=$(git -c user.name='github-actions[bot]' \
            -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
            commit-tree -m "Keep the site of $GITHUB_SHA" "$(git write-tree)")
          git push --force origin "$commit:refs/heads/pinned"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: _site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
