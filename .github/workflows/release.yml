# Builds every installer, starts each on its own system, and publishes a release from a tag.
# The Mac apps get an ad-hoc seal, or a Developer ID if its secrets are set: see docs/releasing.md.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  MISSION: deep-rock/first-mission

jobs:
  build:
    runs-on: ubuntu-24.04
    strategy:
      matrix:
        include:
          - { system: linux, folder: dist }
          - { system: windows, folder: dist }
          - { system: macos, folder: build/unfinished-mac }
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: python3 packaging/build_${{ matrix.system }}.py
      - uses: actions/upload-artifact@v7
        with:
          name: built-${{ matrix.system }}
          path: ${{ matrix.folder }}/[Ff]lareboard*

  linux:
    needs: build
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: built-linux
      - name: Install and start
        run: |
          sudo apt-get update
          sudo apt-get install --yes xvfb ./flareboard_*.deb
          timeout 120 xvfb-run /opt/flareboard/Flareboard open "$MISSION" --screenshot installed.png
          tar --extract --file Flareboard-*.tar.xz
          timeout 120 xvfb-run flareboard/Flareboard open "$MISSION" --screenshot portable.png
          test -s installed.png -a -s portable.png
      - uses: actions/upload-artifact@v7
        with:
          name: screenshots-linux
          path: "*.png"
      - uses: actions/upload-artifact@v7
        with:
          name: release-linux
          path: "[Ff]lareboard[-_]*"

  windows:
    needs: build
    runs-on: windows-2025
    timeout-minutes: 15
    defaults:
      run:
        shell: pwsh
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: built-windows
      - name: Install and start
        run: |
          Start-Process -Wait (Get-Item *-Setup.exe).FullName /S
          $program = "$env:LOCALAPPDATA\Programs\Flareboard\program\Flareboard.exe"
          Start-Process -Wait $program "open $env:MISSION --screenshot installed.png"
          Get-Item installed.png
      - uses: actions/upload-artifact@v7
        with:
          name: screenshots-windows
          path: "*.png"
      - uses: actions/upload-artifact@v7
        with:
          name: release-windows
          path: "*-Setup.exe"

  macos:
    needs: build
    strategy:
      matrix:
        include:
          - { mac: Apple-Silicon, runner: macos-15 }
          - { mac: Intel, runner: macos-15-intel }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    env:
      MAC: ${{ matrix.mac }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: built-macos
      - name: Add the launcher, seal the app and verify the seal
        env:
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_APP_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
        run: packaging/macos/finish.sh Flareboard-*-"$MAC".tar
      - name: Start what the zip holds, and verify that this leaves the seal whole
        run: |
          ditto -x -k dist/*.zip .
          open -W Flareboard.app --args open "$MISSION" --screenshot "$PWD/installed.png"
          test -s installed.png
          launcher=Flareboard.app/Contents/MacOS/Flareboard
          cp tests/files/pictures/sideways.heic photo.heic
          "$launcher" -I -B -X utf8 packaging/smoke_inside.py "$PWD"
          codesign --verify --deep --strict Flareboard.app
      - uses: actions/upload-artifact@v7
        with:
          name: screenshots-${{ matrix.mac }}
          path: "*.png"
      - uses: actions/upload-artifact@v7
        with:
          name: release-${{ matrix.mac }}
          path: dist/*.zip

  publish:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: release-*
          merge-multiple: true
      - name: Publish the release, with checksums taken after signing
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          ls "Flareboard-${GITHUB_REF_NAME#v}-Setup.exe"  # The tag must name the version that was built.
          sha256sum -- [Ff]lareboard* > SHA256SUMS.txt
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes ./*
