// Fetches the player's language, and keeps the page in step with the game's.

import { element } from "./elements.js";
import { fetchExtra } from "./offline.js";
import { forgetLinkedLanguage } from "./place.js";
import { wake } from "./wake.js";

/** A copy of the setting, which `greeting.js` can read before the game has opened its saves. */
const SETTING = "owls-parlour-language";

/** @type {Record<string, { hasFont: boolean }>} */
const LANGUAGES = JSON.parse(element("languages", HTMLScriptElement).text);

/** @type {Map<string, Uint8Array | "waiting" | "failed">} */
const files = new Map();
/** @type {string | undefined} */
let spoken;

/** Resolves when the language that the page guessed has come, or has failed to. */
export async function preloadLanguage() {
  const tag = document.documentElement.lang;
  if (tag === "en") return;
  await Promise.all([`${tag}.ftl`, ...(LANGUAGES[tag].hasFont ? [`${tag}.ttf`] : [])].map(load));
}

/** @param {string} name */
async function load(name) {
  files.set(name, "waiting");
  try {
    files.set(name, new Uint8Array(await fetchExtra(name)));
  } catch {
    files.set(name, "failed");
  }
  wake();
}

/**
 * Gives a file or its failure once. Until then it is on its way.
 * @param {string} name
 */
export function takeLanguageFile(name) {
  const file = files.get(name);
  if (!file) load(name);
  if (!file || file === "waiting") return undefined;
  files.delete(name);
  if (file === "failed") throw new Error(`${name} did not come.`);
  return file;
}

export function systemLanguages() {
  return [...navigator.languages];
}

/** @param {string} tag */
export function showLanguage(tag) {
  // The player has chosen another, and a reload must not undo that.
  if (spoken && spoken !== tag) forgetLinkedLanguage();
  document.documentElement.lang = spoken = tag;
}

/** @param {string | undefined} setting */
export function rememberLanguage(setting) {
  try {
    if (setting) localStorage.setItem(SETTING, setting);
    else localStorage.removeItem(SETTING);
  } catch {
    // The next visit begins in the system's language, until the game has read its saves.
  }
}
