name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  # The desktop game's links lead here.
  PARLOUR_URL: ${{ vars.PARLOUR_URL || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}
  DEBEMAIL: ${{ vars.DEBEMAIL }}

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - name: The tag, Cargo.toml and the changelog agree
        run: |
          grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
          grep -Fx "## ${GITHUB_REF_NAME#v}" CHANGELOG.md

  check:
    needs: version
    uses: ./.github/workflows/ci.yml

  package:
    needs: version
    strategy:
      matrix:
        include:
          # Debian 12's C library is older than the runner's, so the programs run on more systems.
          - { kind: linux, runner: ubuntu-24.04, container: "buildpack-deps:bookworm" }
          - { kind: linux, runner: ubuntu-24.04-arm, container: "buildpack-deps:bookworm" }
          - { kind: windows, runner: ubuntu-24.04 }
          - { kind: web, runner: ubuntu-24.04 }
          - { kind: macos, runner: macos-15 }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/prepare
      - run: scripts/package ${{ matrix.kind }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.kind }}-${{ matrix.runner }}
          path: packages/
          if-no-files-found: error

  publish:
    needs: [check, package]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          path: packages
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
        run: |
          awk -v title="## ${GITHUB_REF_NAME#v}" '/^## / { on = $0 == title; next } on' CHANGELOG.md >notes.md
          (cd packages && sha256sum -- *) >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file notes.md packages/* SHA256SUMS
