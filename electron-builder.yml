appId: org.chartmark.app
productName: Chartmark
directories:
  output: release
  buildResources: resources
# The app holds the same tree as a checkout, so models/ and resources/ are found the same way.
files:
  - dist/{main,preload,renderer}/**
  - models/*.{cmodel,md}
  - resources/**
  - "!node_modules/better-sqlite3/{deps,src}/**"
# Both native packages come prebuilt, and a shared library cannot be loaded from the archive.
npmRebuild: false
asarUnpack:
  - node_modules/onnxruntime-node/bin/**
  - "**/*.node"
publish: null
electronFuses:
  # The database and the jobs are forked as Node processes.
  runAsNode: true
  enableNodeOptionsEnvironmentVariable: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
linux:
  target: dir
  category: Science
  executableName: chartmark
  files:
    - "!node_modules/onnxruntime-node/bin/*/{darwin,win32}/**"
win:
  target: dir
  files:
    - "!node_modules/onnxruntime-node/bin/*/{darwin,linux}/**"
mac:
  target: dir
  category: public.app-category.medical
  files:
    - "!node_modules/onnxruntime-node/bin/*/{linux,win32}/**"
