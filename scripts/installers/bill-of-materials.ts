import { hash, randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { bundledModels } from "../../main/workflows/bundled.ts";
import { PACKAGE } from "../../main/workflows/package.ts";
import type { ShippedPackage } from "./shipped-packages.ts";

export const BILL_OF_MATERIALS = "sbom.cdx.json";

function component({ name, version, identifier }: ShippedPackage, type = "library"): object {
  const purl = `pkg:npm/${name.replace("@", "%40")}@${version}`;
  const licenses = identifier && [{ expression: identifier }];
  return { type, "bom-ref": purl, name, version, purl, licenses };
}

/**
 * https://cyclonedx.org/docs/1.6/json/. `npm sbom` would leave out Electron, the models and what is
 * bundled into the page, or else list every build tool.
 */
export function billOfMaterials(packages: ShippedPackage[], electron: string): object {
  const models = [...bundledModels()].map(([name, path]) => ({
    type: "machine-learning-model",
    name,
    hashes: [{ alg: "SHA-256", content: hash("sha256", readFileSync(path)) }],
  }));
  return {
    bomFormat: "CycloneDX",
    specVersion: "1.6",
    serialNumber: `urn:uuid:${randomUUID()}`,
    version: 1,
    metadata: {
      timestamp: new Date().toISOString(),
      component: { type: "application", name: "chartmark", version: PACKAGE.version },
    },
    components: [
      component({ name: "electron", version: electron, identifier: "MIT" }, "framework"),
      ...packages.map((one) => component(one)),
      ...models,
    ],
  };
}
