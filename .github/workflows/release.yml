# A tag such as v0.1.0 makes an archive for each system, and a draft release that holds them.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  archive:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.os }}
    steps:
      - name: Keep the line endings of the files that are built in
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup default 1.95
      - run: scripts/release
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: ls target/dist/veillee-"${GITHUB_REF_NAME#v}"-*
      - name: Play both games on it
        if: runner.os == 'Linux'
        env:
          CHROMIUM: /usr/bin/google-chrome
        run: |
          # The check enters an empty root without being root, which Ubuntu forbids by default.
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          scripts/check-install archive target/dist/veillee-*.tar.gz
      - name: Start it
        if: runner.os != 'Linux'
        run: |
          target/release/veillee serve --listen 127.0.0.1:7373 --data "$RUNNER_TEMP/data" &
          curl --fail --retry 20 --retry-connrefused --retry-delay 1 http://127.0.0.1:7373/
          curl --fail --insecure https://127.0.0.1:7373/healthz
          kill $!
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: target/dist/veillee-*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: archive
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum veillee-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes veillee-* SHA256SUMS
