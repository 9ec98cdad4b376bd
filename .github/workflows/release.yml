# Builds each system's installers on that system, installs them, and runs the proofs on the result.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - name: Check that the tag is the package's version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - run: npm run installers

      - name: Test the deb, the archive and the npm package
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -qy ./release/*.deb xvfb xdotool strace iproute2
          export CHARTMARK_INSTALLED=/opt/chartmark/chartmark
          # First as Ubuntu comes, where Chromium's sandbox needs the deb's set-uid helper.
          npm test -- test/proofs/package.test.ts
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          CHARTMARK_GIT_URL="git+file://$PWD" npm test -- test/proofs
          test "$(xdg-mime query default application/x-chartmark)" = chartmark.desktop
          sudo apt-get purge -qy chartmark
          test ! -e /opt/chartmark

          mkdir "$RUNNER_TEMP/portable"
          tar -xf release/*.tar.gz -C "$RUNNER_TEMP/portable" --strip-components=1
          export CHARTMARK_INSTALLED="$RUNNER_TEMP/portable/chartmark"
          npm test -- test/proofs/package.test.ts test/proofs/command-line.test.ts

      - name: Test the installer and the zip
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          $folder = "$env:LOCALAPPDATA\Programs\chartmark"
          Start-Process -Wait (Get-Item release\*-setup.exe).FullName /S
          Get-Item HKCU:\Software\Classes\.chartmark
          $env:CHARTMARK_INSTALLED = "$folder\Chartmark.exe"
          node scripts/bootstrap.js test test/proofs
          Start-Process -Wait "$folder\Uninstall Chartmark.exe" /S
          if (Test-Path $env:CHARTMARK_INSTALLED) { throw "The app was not removed." }

          Expand-Archive (Get-Item release\*.zip).FullName "$env:RUNNER_TEMP\portable"
          $env:CHARTMARK_INSTALLED = "$env:RUNNER_TEMP\portable\Chartmark.exe"
          node scripts/bootstrap.js test test/proofs

      - name: Test the disk image
        if: runner.os == 'macOS'
        run: |
          hdiutil attach -nobrowse -mountpoint "$RUNNER_TEMP/image" release/*.dmg
          ditto "$RUNNER_TEMP/image/Chartmark.app" /Applications/Chartmark.app
          hdiutil detach "$RUNNER_TEMP/image"
          codesign --verify --deep --strict /Applications/Chartmark.app
          export CHARTMARK_INSTALLED=/Applications/Chartmark.app/Contents/MacOS/Chartmark
          npm test -- test/proofs

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: release/chartmark-*
          compression-level: 0
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: sha256sum --check ./*.sha256
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes chartmark-*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
