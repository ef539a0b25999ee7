name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  checks:
    uses: ./.github/workflows/checks.yml

  binary:
    strategy:
      matrix:
        include:
          # The runners' own C library is too new for a binary that should run on Debian 12.
          - { runner: ubuntu-24.04, container: "rust:1.95-bookworm", binary: make24 }
          - { runner: ubuntu-24.04-arm, container: "rust:1.95-bookworm", binary: make24 }
          - { runner: macos-15, binary: make24 }
          - { runner: macos-15-intel, binary: make24 }
          - { runner: windows-2025, binary: make24.exe }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    env:
      BINARY: target/release/${{ matrix.binary }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: cargo build --locked --release
      - name: Check that the binary runs and has the tag's version
        run: test "$("$BINARY" --version)" = "make24 ${GITHUB_REF_NAME#v}"
      - run: deploy/package "$BINARY" release
      - uses: actions/upload-artifact@v6
        with:
          name: release-binary-${{ matrix.runner }}
          path: release
          if-no-files-found: error

  image:
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Build the image, try it and save it for docker load
        run: |
          version=${GITHUB_REF_NAME#v}
          archive=make24-$version-image-$(uname -m).tar.gz
          docker build --file deploy/Dockerfile --tag "make24:$version" .
          docker run --rm --network none "make24:$version" solve 3 3 8 8
          mkdir release && cd release
          docker save "make24:$version" | gzip >"$archive"
          sha256sum "$archive" >"$archive.sha256"
      - uses: actions/upload-artifact@v6
        with:
          name: release-image-${{ matrix.runner }}
          path: release
          if-no-files-found: error

  publish:
    needs: [checks, binary, image]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: release-*
          merge-multiple: true
      - run: sha256sum --check ./*.sha256
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes ./make24-*
        env:
          GH_TOKEN: ${{ github.token }}
