# See docs/releasing.md.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  # Spares the Windows runners an assembler.
  AWS_LC_SYS_PREBUILT_NASM: "1"
  RUSTUP_TOOLCHAIN: "1.95.0"

jobs:
  check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile default
      - name: The tag names the workspace's version
        run: test "$GITHUB_REF_NAME" = "v$(cargo pkgid xtask | sed 's/.*[#@]//')"
      - run: .ci/run
      - run: cargo xtask smoke --git "file://$PWD"

  build:
    strategy:
      matrix:
        include:
          - { platform: linux_amd64, runner: ubuntu-24.04, target: x86_64-unknown-linux-musl }
          - { platform: linux_arm64, runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { platform: darwin_amd64, runner: macos-15-intel, target: x86_64-apple-darwin }
          - { platform: darwin_arm64, runner: macos-15, target: aarch64-apple-darwin }
          - { platform: windows_amd64, runner: windows-2025, target: x86_64-pc-windows-msvc }
          - { platform: windows_arm64, runner: windows-11-arm, target: aarch64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target ${{ matrix.target }}
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes musl-tools
      - uses: hashicorp/setup-terraform@v3
        with:
          terraform_wrapper: false
          terraform_version: 1.15.5
      - run: cargo xtask release --platform ${{ matrix.platform }} --unsigned
      - run: cargo xtask smoke
      - name: The binaries start on Alpine
        if: runner.os == 'Linux'
        run: |
          for binary in "$PWD"/target/binaries/*/*; do
            docker run --rm --volume "$binary:/provider:ro" alpine:3 /provider --version
          done
      - uses: actions/upload-artifact@v4
        with:
          name: binaries-${{ matrix.platform }}
          path: target/binaries

  cross-build:
    strategy:
      matrix:
        include:
          - { platform: freebsd_amd64, target: x86_64-unknown-freebsd }
          - { platform: linux_386, target: i686-unknown-linux-musl }
          - { platform: windows_386, target: i686-pc-windows-gnu }
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target ${{ matrix.target }}
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: sudo apt-get update && sudo apt-get install --yes nasm
      - run: pip install cargo-zigbuild ziglang
      - run: cargo xtask release --platform ${{ matrix.platform }} --unsigned
      - uses: actions/upload-artifact@v4
        with:
          name: binaries-${{ matrix.platform }}
          path: target/binaries

  package:
    needs: [check, build, cross-build]
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: actions/download-artifact@v4
        with:
          pattern: binaries-*
          merge-multiple: true
          path: target/binaries
      # Before the key is here, so that no build script can see it.
      - run: cargo build --locked --bin publish
      - name: Package and sign
        env:
          GPG_PRIVATE_KEY: ${{ secrets.GPG_PRIVATE_KEY }}
          GPG_PASSPHRASE: ${{ secrets.GPG_PASSPHRASE }}
          KEY: ${{ vars.GPG_FINGERPRINT }}
          SOURCE: ${{ vars.PROVIDER_SOURCE || 'harness' }}
        run: |
          gpg --batch --import <<< "$GPG_PRIVATE_KEY"
          target/debug/publish release --binaries target/binaries --key "$KEY" --source "$SOURCE"
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: target/dist

  publish:
    if: vars.PROVIDER_OWNER != ''
    needs: package
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        provider: [harness, harness-platform]
    env:
      PROVIDER: ${{ matrix.provider }}
      GH_REPO: ${{ vars.PROVIDER_OWNER }}/terraform-provider-${{ matrix.provider }}
      GH_TOKEN: ${{ secrets.PROVIDER_TOKEN }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: dist
          path: dist
      - name: Push the tree, and release it
        run: |
          gh auth setup-git
          gh repo clone "$GH_REPO" repository -- --depth=1
          rsync --archive --checksum --delete --exclude=/.git --exclude=/.github "dist/$PROVIDER/repository/" repository/
          cd repository
          git config user.name "github-actions[bot]"
          git config user.email "github-actions[bot]@users.noreply.github.com"
          git add --all
          git commit --allow-empty --message "Release $GITHUB_REF_NAME"
          git tag "$GITHUB_REF_NAME"
          git push --atomic origin HEAD "$GITHUB_REF_NAME"
          gh release create "$GITHUB_REF_NAME" --verify-tag --notes "See CHANGELOG.md." ../dist/"$PROVIDER"/assets/*
      # A release of its own, so that the registries see only the files that they expect.
      - name: Release the emulator
        if: matrix.provider == 'harness-platform'
        run: gh release create "emulator-$GITHUB_REF_NAME" --latest=false --notes "The emulator for $GITHUB_REF_NAME." dist/harness-emulator/*
