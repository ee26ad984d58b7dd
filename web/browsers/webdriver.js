// A browser through WebDriver, with the few methods that the test needs.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";

import { expect } from "@playwright/test";

const FIREFOX_PREFERENCES = {
  // Otherwise a machine with no graphics card has no WebGL.
  "webgl.force-enabled": true,
  "app.normandy.enabled": false,
  "app.update.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "services.settings.server": "data:,",
  "toolkit.telemetry.enabled": false,
};

export const BROWSERS = {
  Firefox: {
    command: "geckodriver",
    capabilities: {
      "moz:firefoxOptions": {
        binary: process.env.FIREFOX ?? "/usr/lib/firefox-esr/firefox-esr",
        args: ["--width=800", "--height=640"],
        prefs: FIREFOX_PREFERENCES,
      },
    },
  },
  WebKit: { command: "WebKitWebDriver", capabilities: {} },
};

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function openBrowser({ command, capabilities }) {
  const port = await freePort();
  const driver = spawn(command, [`--port=${port}`], { stdio: "ignore" });
  let base = `http://127.0.0.1:${port}`;
  const call = async (method, path, body) => {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(base + path, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await once(driver, "spawn");
    await expect(() => call("GET", "/status")).toPass({ timeout: 30_000 });
    base += `/session/${(await call("POST", "/session", { capabilities: { alwaysMatch: capabilities } })).sessionId}`;
  } catch (error) {
    driver.kill();
    throw error;
  }
  const act = (source) => call("POST", "/actions", { actions: [source] });
  const page = {
    goto: (url) => call("POST", "/url", { url }),
    // Firefox's own command is a hard reload, which goes round the service worker.
    reload: async () => {
      const began = () => page.evaluate(() => performance.timeOrigin);
      const before = await began();
      await page.evaluate(() => void setTimeout(() => location.reload()));
      await expect(async () => expect(await began()).toBeGreaterThan(before)).toPass();
    },
    evaluate: (run, argument = null) =>
      call("POST", "/execute/sync", { script: `return (${run})(arguments[0])`, args: [argument] }),
    screenshot: async () => Buffer.from(await call("GET", "/screenshot"), "base64"),
    mouse: {
      click: (x, y) => {
        const presses = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
        return act({
          type: "pointer",
          id: "mouse",
          actions: [{ type: "pointerMove", x, y }, ...presses],
        });
      },
    },
    keyboard: {
      press: (value) => {
        const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
        return act({ type: "key", id: "keyboard", actions });
      },
    },
  };
  return { page, close: () => call("DELETE", "").finally(() => driver.kill()) };
}
