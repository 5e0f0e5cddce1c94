# A tag such as v0.2.0 becomes a release, with a binary for each platform and their checksums.
name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, extension: .exe }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      BINARY: target/${{ matrix.target }}/release/provdoc${{ matrix.extension }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      # With musl, the binary runs on any distribution.
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update && sudo apt-get install --yes musl-tools
          echo "CC_${TARGET//-/_}=musl-gcc" >> "$GITHUB_ENV"

      - name: Build
        run: |
          rustup target add "$TARGET"
          cargo build --locked --release --target "$TARGET"

      - name: Try the binary
        run: |
          if [ "$("$BINARY" --version)" != "provdoc ${GITHUB_REF_NAME#v}" ]; then
            echo "::error::the tag $GITHUB_REF_NAME is not the version in Cargo.toml"
            exit 1
          fi
          "$BINARY" build --output "$RUNNER_TEMP/site"

      - run: .github/pack "$BINARY" "$TARGET" packed

      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: packed

  release:
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true

      - env:
          GH_TOKEN: ${{ github.token }}
          PRERELEASE: ${{ contains(github.ref_name, '-') }}
        run: |
          sha256sum provdoc-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" provdoc-* SHA256SUMS \
            --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes --prerelease="$PRERELEASE"
