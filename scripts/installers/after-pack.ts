import { execFileSync } from "node:child_process";
import { copyFileSync, globSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Arch, type AfterPackContext } from "electron-builder";
import { billOfMaterials, BILL_OF_MATERIALS } from "./bill-of-materials.ts";
import { licenceText, LICENCES } from "./licences.ts";
import { shippedPackages } from "./shipped-packages.ts";

/** The libraries that Microsoft allows an app to carry, from the newest Visual Studio. */
function visualCppRuntime(arch: string): string[] {
  const installer = join(process.env["ProgramFiles(x86)"]!, "Microsoft Visual Studio", "Installer");
  const pattern = `VC\\Redist\\MSVC\\*\\${arch}\\Microsoft.VC*.CRT\\*140*.dll`;
  const search = ["-latest", "-products", "*", "-sort", "-utf8", "-find", pattern];
  const found = execFileSync(join(installer, "vswhere.exe"), search, { encoding: "utf8" });
  const paths = found.split(/\r?\n/).filter((path) => /^(msvcp|vcruntime)/i.test(basename(path)));
  if (paths.length === 0) throw new Error("Install Visual Studio's C++ build tools.");
  // Newest first, and a Visual Studio may hold several.
  return paths.filter((path) => dirname(path) === dirname(paths[0]));
}

/** Windows looks for a native module's libraries beside the module, not beside the app. */
function addVisualCppRuntime(resources: string, arch: string): void {
  const libraries = visualCppRuntime(arch);
  for (const module of globSync("app.asar.unpacked/**/*.node", { cwd: resources })) {
    for (const library of libraries) {
      copyFileSync(library, join(resources, dirname(module), basename(library)));
    }
  }
}

/** electron-builder calls this when the app's folder is filled, before it is signed. */
export default function afterPack(context: AfterPackContext): void {
  const { appOutDir, packager, electronPlatformName: platform } = context;
  if (platform !== process.platform) throw new Error(`Build for ${platform} on ${platform}.`);
  const resources = packager.getResourcesDir(appOutDir);
  if (platform === "win32") addVisualCppRuntime(resources, Arch[context.arch]);
  const packages = shippedPackages(join(resources, "app.asar"));
  const bill = billOfMaterials(packages, packager.info.framework.version);
  writeFileSync(join(resources, BILL_OF_MATERIALS), JSON.stringify(bill, undefined, 2));
  writeFileSync(join(resources, LICENCES), licenceText(packages));
}
