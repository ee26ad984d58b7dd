// Suggests installing, once: a browser keeps an installed game's saves, where it may clear a site's.

import { canvas, element } from "./elements.js";
import { announce } from "./reader.js";

const SUGGESTED = "owls-parlour-install-suggested";

const card = element("install", HTMLElement);
const accept = element("install-accept", HTMLButtonElement);
const close = element("install-close", HTMLButtonElement);
/** @type {(Event & { prompt?: () => Promise<unknown> }) | undefined} */
let offer;

export function listenForInstalling() {
  addEventListener("beforeinstallprompt", (event) => {
    // The browser's own banner would come before there is anything to keep.
    event.preventDefault();
    offer = event;
  });
  accept.addEventListener("click", () => offer?.prompt?.().catch(() => {}));
  for (const button of [accept, close]) button.addEventListener("click", hideSuggestion);
  card.addEventListener("keydown", ({ key }) => key === "Escape" && hideSuggestion());
  addEventListener("appinstalled", hideSuggestion);
}

/** Only an iPhone or an iPad has `standalone` and a touch screen. */
const isSafariTab = () =>
  "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;

/** Whether the game can be installed here, and has not said so yet. */
export function maySuggest() {
  try {
    return (offer !== undefined || isSafariTab()) && !localStorage.getItem(SUGGESTED);
  } catch {
    return false;
  }
}

/** Whether a button can install it. If not, the player has to be told how. */
export function canInstall() {
  return offer !== undefined;
}

/**
 * @param {string} words
 * @param {string} closing
 * @param {string} [accepting]
 */
export function showSuggestion(words, closing, accepting) {
  try {
    localStorage.setItem(SUGGESTED, "yes");
  } catch {
    // It would be said at every visit.
    return;
  }
  element("install-offer", HTMLElement).textContent = words;
  close.textContent = closing;
  Object.assign(accept, { textContent: accepting, hidden: !accepting });
  card.hidden = false;
  announce(words);
}

export function hideSuggestion() {
  if (card.contains(document.activeElement)) canvas.focus();
  card.hidden = true;
}
