// electron-builder's own deb and tar targets download their tools, and its deb makes the command
// `chartmark` open the window. So these two are made from its folder with the system's tools.
import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Configuration, FileAssociation } from "electron-builder";
import { PACKAGE } from "../../main/workflows/package.ts";
import { root, run } from "../run.ts";
import { LICENCES } from "./licences.ts";

const HOME = "/opt/chartmark";
/** SQLite's module sets the oldest libc. */
const DEPENDS = [
  "libc6 (>= 2.34)",
  "libstdc++6 (>= 11)",
  "libgtk-3-0",
  "libnss3",
  "libasound2t64 | libasound2",
  "libgbm1",
];
/** Han glyphs, and the loader through which WebGPU finds a graphics card. */
const RECOMMENDS = ["fonts-noto-cjk", "libvulkan1"];
/** electron-builder's own setting, from 0 to 9. */
const LEVEL = process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ?? "6";

const output = (command: string, ...args: string[]): string =>
  execFileSync(command, args, { encoding: "utf8" }).trim();

export function makeArchive(folder: string, path: string): void {
  const rename = `--transform=s|^\\.|${basename(path, ".tar.gz")}|S`;
  const plain = ["--owner=0", "--group=0", "--numeric-owner", "--mode=go=rX", "--sort=name"];
  const gzip = `gzip -${Math.max(1, Number(LEVEL))}`;
  run("tar", ["-cf", path, "-I", gzip, "-C", folder, rename, ...plain, "."]);
}

function desktopFiles({ fileAssociations, linux }: Configuration): Record<string, string> {
  const [{ ext, mimeType, description }] = fileAssociations as FileAssociation[];
  return {
    "usr/share/applications/chartmark.desktop": `[Desktop Entry]
Type=Application
Name=Chartmark
Comment=${PACKAGE.description}
Exec=${HOME}/chartmark %f
Icon=chartmark
Categories=${linux!.category};
MimeType=${mimeType};
`,
    "usr/share/mime/packages/chartmark.xml": `<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="${mimeType}">
    <comment>${description}</comment>
    <icon name="chartmark"/>
    <glob pattern="*.${String(ext)}"/>
  </mime-type>
</mime-info>
`,
  };
}

const control = (folder: string): string => `Package: chartmark
Version: ${PACKAGE.version.replace("-", "~")}
Architecture: ${output("dpkg", "--print-architecture")}
Maintainer: Chartmark maintainers
Section: science
Priority: optional
Installed-Size: ${Number.parseInt(output("du", "-sk", folder), 10)}
Depends: ${DEPENDS.join(", ")}
Recommends: ${RECOMMENDS.join(", ")}
Description: ${PACKAGE.description}
`;

/** It runs no script as it installs: dpkg's triggers register the menu entry and the file type. */
export function makeDeb(folder: string, path: string, config: Configuration): void {
  const stage = `${path}.stage`;
  rmSync(stage, { recursive: true, force: true });
  const at = (name: string): string => {
    mkdirSync(dirname(join(stage, name)), { recursive: true });
    return join(stage, name);
  };
  cpSync(folder, at(HOME), { recursive: true, verbatimSymlinks: true });
  symlinkSync(`${HOME}/bin/chartmark`, at("usr/bin/chartmark"));
  symlinkSync(`${HOME}/resources/${LICENCES}`, at("usr/share/doc/chartmark/copyright"));
  for (const [size, type] of Object.entries({ "512x512": "png", scalable: "svg" })) {
    const icon = at(`usr/share/icons/hicolor/${size}/apps/chartmark.${type}`);
    cpSync(join(root, "resources", `icon.${type}`), icon);
  }
  const files = { ...desktopFiles(config), "DEBIAN/control": control(folder) };
  for (const [name, text] of Object.entries(files)) writeFileSync(at(name), text);
  run("chmod", ["-R", "go=rX", stage]);
  // Chromium's sandbox needs this where user namespaces are restricted, as on Ubuntu 24.04.
  chmodSync(at(`${HOME}/chrome-sandbox`), 0o4755);
  run("dpkg-deb", ["--root-owner-group", "-Zxz", `-z${LEVEL}`, "--build", stage, path]);
  rmSync(stage, { recursive: true });
}
