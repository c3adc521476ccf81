import { defineConfig } from "vite";

export default defineConfig({
  build: {
    target: ["safari12", "chrome70"],
    outDir: "../appliance/web/client",
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    rolldownOptions: { input: ["table/index.html", "console/index.html", "display/index.html"] },
  },
});
