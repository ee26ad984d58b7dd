import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../test-results",
  reporter: "list",
  workers: 1,
  timeout: 600_000,
  expect: { timeout: 60_000 },
});
