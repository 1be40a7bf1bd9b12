# Builds every installer, starts each on its own system, and drafts a release from a tag.
# Signing is skipped unless its secrets are set: see docs/releasing.md.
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
        system: [linux, windows, macos]
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: python3 packaging/build_${{ matrix.system }}.py
      - uses: actions/upload-artifact@v4
        with:
          name: built-${{ matrix.system }}
          path: dist/[Ff]lareboard*

  linux:
    needs: build
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: built-linux
      - name: Install and start
        run: |
          sudo apt-get update
          sudo apt-get install --yes xvfb ./flareboard_*.deb
          timeout 120 xvfb-run /opt/flareboard/Flareboard open "$MISSION" --screenshot installed.png
          tar --extract --file Flareboard-*.tar.gz
          timeout 120 xvfb-run flareboard/Flareboard open "$MISSION" --screenshot portable.png
          test -s installed.png -a -s portable.png
      - uses: actions/upload-artifact@v4
        with:
          name: screenshots-linux
          path: "*.png"
      - uses: actions/upload-artifact@v4
        with:
          name: release-linux
          path: "[Ff]lareboard[-_]*"

  windows:
    needs: build
    runs-on: windows-latest
    timeout-minutes: 15
    env:
      CAN_SIGN: ${{ secrets.WINDOWS_CERTIFICATE != '' }}
    defaults:
      run:
        shell: pwsh
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: built-windows
      - name: Sign
        if: env.CAN_SIGN == 'true'
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
          TIMESTAMPS: ${{ vars.WINDOWS_TIMESTAMP_SERVER }}
        run: |
          $pfx = "$env:RUNNER_TEMP\certificate.pfx"
          [IO.File]::WriteAllBytes($pfx, [Convert]::FromBase64String($env:CERTIFICATE))
          $signtool = Get-Item "${env:ProgramFiles(x86)}\Windows Kits\10\bin\*\x64\signtool.exe" | Select-Object -Last 1
          & $signtool sign /f $pfx /p $env:PASSWORD /fd SHA256 /tr $env:TIMESTAMPS /td SHA256 (Get-Item *-Setup.exe).FullName
          Remove-Item $pfx
      - name: Install and start
        run: |
          Start-Process -Wait (Get-Item *-Setup.exe).FullName /S
          $program = "$env:LOCALAPPDATA\Programs\Flareboard\program\Flareboard.exe"
          Start-Process -Wait $program "open $env:MISSION --screenshot installed.png"
          Get-Item installed.png
      - uses: actions/upload-artifact@v4
        with:
          name: screenshots-windows
          path: "*.png"
      - uses: actions/upload-artifact@v4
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
      CAN_SIGN: ${{ secrets.APPLE_CERTIFICATE != '' }}
      MAC: ${{ matrix.mac }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: built-macos
      - run: ditto -x -k Flareboard-*-"$MAC".zip .
      - name: Sign and notarise
        if: env.CAN_SIGN == 'true'
        env:
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_APP_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
        run: packaging/macos/sign.sh Flareboard.app Flareboard-*-"$MAC".zip
      - name: Start
        run: |
          open -W Flareboard.app --args open "$MISSION" --screenshot "$PWD/installed.png"
          test -s installed.png
      - uses: actions/upload-artifact@v4
        with:
          name: screenshots-${{ matrix.mac }}
          path: "*.png"
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.mac }}
          path: Flareboard-*-${{ matrix.mac }}.zip

  draft:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: release-*
          merge-multiple: true
      - name: Draft the release, with checksums taken after signing
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum -- [Ff]lareboard* > SHA256SUMS.txt
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes ./*
