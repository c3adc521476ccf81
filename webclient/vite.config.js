import { defineConfig } from "vite";

const common = { target: ["safari12", "chrome70"], emptyOutDir: true };

const pages = {
  outDir: "../appliance/web/client",
  modulePreload: { polyfill: false },
  rolldownOptions: { input: ["table/index.html", "console/index.html", "display/index.html"] },
};

// One script and one style sheet, which the server puts inside a single page.
const viewer = {
  outDir: "../appliance/reports/built",
  lib: {
    entry: "viewer/main.tsx",
    name: "viewer",
    formats: ["iife"],
    fileName: () => "viewer.js",
    cssFileName: "viewer",
  },
};

export default defineConfig(({ mode }) => ({
  build: { ...common, ...(mode === "viewer" ? viewer : pages) },
}));
