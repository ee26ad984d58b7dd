// Draws web/icons from assets/art/icon.svg: CHROMIUM=$(command -v chromium) node icons.js

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { chromium } from "@playwright/test";

const ICONS = [
  { name: "icon-192", side: 192, style: "" },
  { name: "icon-512", side: 512, style: "" },
  // A launcher crops this one to a shape of its own, so the owl is smaller and has no frame.
  {
    name: "maskable",
    side: 512,
    style: "body { padding: 14%; background: #237277 } svg > rect { display: none }",
  },
];

const svg = readFileSync(new URL("../../assets/art/icon.svg", import.meta.url), "utf8");
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
for (const { name, side, style } of ICONS) {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  await page.setContent(`<style>body { margin: 0 } ${style}</style>${svg}`);
  const path = fileURLToPath(new URL(`../icons/${name}.png`, import.meta.url));
  await page.screenshot({ path, omitBackground: true });
}
await browser.close();
