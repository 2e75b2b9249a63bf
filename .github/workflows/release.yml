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
      - name: Play both games on it, restart it, and restore its backup
        if: runner.os != 'Linux'
        working-directory: web
        env:
          VEILLEE_BINARY: ${{ github.workspace }}/target/release/veillee${{ runner.os == 'Windows' && '.exe' || '' }}
          CHROMIUM: >-
            ${{ runner.os == 'Windows' && 'C:/Program Files/Google/Chrome/Application/chrome.exe'
            || '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome' }}
        run: npx playwright test --project=server both-games installed
      - name: The same on Linux, in an empty root
        if: runner.os == 'Linux'
        env:
          CHROMIUM: /usr/bin/google-chrome
        run: |
          # The check enters an empty root without being root, which Ubuntu forbids by default.
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          scripts/check-install archive target/dist/veillee-*.tar.gz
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
