// Loads the game and starts it. The game then calls the other modules here, each through the file
// of the same name in `src/app/platform/web`.

import { fail, gameShown, showProgress } from "./cover.js";
import { downloadModule } from "./download.js";
import { watchGamepads } from "./gamepads.js";
import { listenForInstalling } from "./install.js";
import { shareKeys } from "./keys.js";
import { preloadLanguage } from "./language.js";
import { expectNewRelease, holdRelease, keepOffline } from "./offline.js";
import start from "./parlour.js";
import { prepareCanvas } from "./screen.js";
import { preloadEngine } from "./search.js";
import { waitForGesture } from "./sound.js";
import { acceptText } from "./transfer.js";
import { joinTurns } from "./turns.js";
import { acceptTyping } from "./typing.js";

async function main() {
  holdRelease();
  expectNewRelease();
  listenForInstalling();
  // The first WebGL2 context can be slow to come, and the owl must not wait for it.
  if (!document.hidden)
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  if (!prepareCanvas()) {
    fail("no-webgl");
    return;
  }
  const ready = Promise.all([preloadLanguage(), joinTurns()]);
  let module;
  try {
    module = await downloadModule("parlour.wasm", showProgress);
  } catch (error) {
    console.error(error);
    fail("no-load");
    return;
  }
  await ready;
  shareKeys();
  acceptText();
  acceptTyping();
  watchGamepads();
  waitForGesture();
  await start({ module_or_path: module });
  await gameShown;
  preloadEngine();
  keepOffline();
}

/**
 * A panic ends in a trap, from whichever of the game's callbacks was running.
 * @param {unknown} error
 */
function noticePanic(error) {
  if (error instanceof WebAssembly.RuntimeError) fail("crashed");
}

addEventListener("error", (event) => noticePanic(event.error));
addEventListener("unhandledrejection", (event) => noticePanic(event.reason));
main().catch((error) => {
  console.error(error);
  fail("crashed");
});
