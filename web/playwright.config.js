import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests",
  outputDir: "test-results",
  reporter: "list",
  // WebGL2 is drawn in software here, which takes every core and is slow on a busy machine.
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 60_000 },
  use: {
    actionTimeout: 60_000,
    viewport: { width: 640, height: 400 },
    screenshot: "only-on-failure",
    serviceWorkers: "block",
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
    },
  },
});
