# Checked with actionlint. It has not run on GitHub yet.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - run: rustup toolchain install 1.95.0 --profile minimal --component clippy,rustfmt
      - run: rustup default 1.95.0
      - if: runner.os == 'Linux'
        run: scripts/test
      - if: runner.os != 'Linux'
        run: cargo test --locked --workspace

  install:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - run: rustup update stable
      - run: scripts/test-install

  build:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [test, install]
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: PyO3/maturin-action@v1
        with:
          rust-toolchain: 1.95.0
          target: ${{ matrix.target }}
          manylinux: auto
          args: --release --out dist
      # The wheel's binary is the one to hand out, since on Linux it is linked against an old glibc.
      - shell: bash
        env:
          TARGET: ${{ matrix.target }}
        run: |
          mkdir out wheel
          cp dist/*.whl out
          python -m zipfile --extract out/*.whl wheel
          cp wheel/*.data/scripts/surefoot* .
          chmod +x surefoot*
          tar --create --gzip --file "out/surefoot-$TARGET.tar.gz" surefoot* LICENSE-*
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: out

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: out
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" out/* --draft --generate-notes
