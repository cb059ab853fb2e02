appId: app.branchwise.desktop
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
icon: build/icon.png
# Nothing is uploaded, and the app is given no address to ask for updates.
publish: null

# Everything else is bundled into out. SQLite's binary is prebuilt, so nothing is compiled.
npmRebuild: false
files:
  - out
  - '!node_modules/node-addon-api'
  - '!node_modules/better-sqlite3/{deps,src}'
  - '!node_modules/better-sqlite3/prebuilds/!(${platform}-${arch}.node)'
electronLanguages: [en, en-US, zh-CN, zh_CN]

fileAssociations:
  - ext: bwise
    name: Branchwise project
    description: Branchwise project
    mimeType: application/x-branchwise

electronFuses:
  # The command line runs on the Node inside Electron.
  runAsNode: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Changing a fuse breaks the signature, without which Apple silicon starts nothing.
  resetAdHocDarwinSignature: true

win:
  target: nsis
nsis:
  # Only an installation for all users can register a file type.
  perMachine: true
mac:
  target: dmg
  category: public.app-category.business
linux:
  target: AppImage
  category: Office
