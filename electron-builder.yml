appId: org.chartmark.app
productName: Chartmark
artifactName: chartmark-${version}-${os}-${arch}.${ext}
directories:
  output: release
  buildResources: resources
# The app holds the same tree as a checkout, so models/ and resources/ are found the same way.
# ${platform} is that of the machine that builds: each installer is built on its own system.
files:
  - dist/{main,preload,renderer}/**
  - models/*.{cmodel,md}
  - resources/**
  - "!node_modules/**/*.{map,ts,mts,cts}"
  - "!node_modules/better-sqlite3/{deps,src}/**"
  - "!node_modules/better-sqlite3/prebuilds/!(${platform}-${arch}.node)"
  - "!node_modules/onnxruntime-node/bin/*/!(${platform})/**"
  - "!node_modules/onnxruntime-node/bin/*/*/!(${arch})/**"
  # A second copy of libonnxruntime.1.dylib.
  - "!node_modules/onnxruntime-node/bin/**/libonnxruntime.1.*.dylib"
  # The script that downloads CUDA.
  - "!node_modules/onnxruntime-node/script/**"
  - "!node_modules/tokenizers/tokenizers.!(${platform}-${arch}?(-gnu|-msvc).node)"
# The native packages come prebuilt, and a shared library cannot be loaded from the archive.
npmRebuild: false
asarUnpack:
  - node_modules/onnxruntime-node/bin/**
  - "**/*.node"
electronLanguages: [en, sv, zh]
afterPack: ./scripts/installers/after-pack.ts
afterAllArtifactBuild: ./scripts/installers/after-build.ts
publish: null
electronFuses:
  # The command line, the database and the jobs run as Node processes.
  runAsNode: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
fileAssociations:
  - ext: chartmark
    name: Chartmark project
    description: Chartmark project
    mimeType: application/x-chartmark

linux:
  # after-build.ts makes the deb and the archive from this folder.
  target: dir
  category: Science
  executableName: chartmark
  extraFiles:
    - from: scripts/installers/bin/chartmark
      to: bin/chartmark

win:
  target: [nsis, zip]
  extraFiles:
    - from: scripts/installers/bin/chartmark.cmd
      to: bin/chartmark.cmd
nsis:
  artifactName: chartmark-${version}-${os}-${arch}-setup.${ext}
  # Into the user's own profile, so that no administrator is needed.
  oneClick: true
  perMachine: false
  packElevateHelper: false
  runAfterFinish: false
  differentialPackage: false

mac:
  target: dmg
  category: public.app-category.medical
  # Apple silicon runs only signed code, and setting the fuses breaks Electron's own signature.
  # This one is ad hoc; --config.mac.identity=NAME signs with a certificate.
  identity: "-"
  extraResources:
    - from: scripts/installers/bin/chartmark
      to: bin/chartmark
dmg:
  writeUpdateInfo: false
