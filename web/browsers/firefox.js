// The system's Firefox, through WebDriver BiDi.

import { firefox } from "@playwright/test";

export async function openFirefox() {
  const browser = await firefox.launch({
    channel: "moz-firefox",
    executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
    // With no window there is no WebGL.
    headless: false,
    firefoxUserPrefs: {
      "webgl.force-enabled": true,
      "app.update.enabled": false,
      "app.normandy.enabled": false,
      "datareporting.policy.dataSubmissionEnabled": false,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "services.settings.server": "data:,",
      "toolkit.telemetry.enabled": false,
    },
  });
  const page = await browser.newPage({ viewport: { width: 800, height: 560 } });
  return { page, close: () => browser.close() };
}
