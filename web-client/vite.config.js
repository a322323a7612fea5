import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  build: {
    outDir: "../server/solrace/static",
    emptyOutDir: true,
    // The content security policy allows no data: address and no inline script.
    assetsInlineLimit: 0,
    modulePreload: false,
    target: ["es2022", "safari15.4"],
  },
  test: { include: ["tests/**/*.test.js"], testTimeout: 60_000, maxWorkers: 1 },
});
