import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig, type UserConfig } from "vite";

const renderer: UserConfig = {
  root: "renderer",
  // Built as trees, templates need no innerHTML, which the page's content policy forbids.
  plugins: [svelte({ configFile: false, compilerOptions: { runes: true, fragments: "tree" } })],
  build: {
    outDir: "../dist/renderer",
    emptyOutDir: true,
    target: "esnext",
    assetsDir: "",
    assetsInlineLimit: 0,
    modulePreload: false,
    // The page is loaded from the disk.
    chunkSizeWarningLimit: 2000,
    rolldownOptions: { checks: { bundlerTimings: false } },
    // For the installers' bill of materials.
    license: { fileName: "licences.json" },
  },
};

/** A sandboxed preload script must be one CommonJS file. */
const preload: UserConfig = {
  build: {
    outDir: "dist/preload",
    lib: { entry: "preload/bridge.ts", formats: ["cjs"], fileName: "bridge" },
    rolldownOptions: { external: ["electron"] },
  },
};

export default defineConfig(({ mode }) => (mode === "preload" ? preload : renderer));
