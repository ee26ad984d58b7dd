// Puts the page's own words in the player's language. It is written into `index.html`, so that it
// works even when no other file arrives. `page/language.js` takes over once the game runs.

const languages = JSON.parse(document.getElementById("languages")?.textContent ?? "{}");

function showWords() {
  const { words, manifest } = languages[document.documentElement.lang];
  for (const part of document.querySelectorAll("[data-words]")) {
    const text = words[part.getAttribute("data-words") ?? ""];
    const attribute = part.getAttribute("data-as");
    if (attribute) part.setAttribute(attribute, text);
    else part.textContent = text;
  }
  document.querySelector("link[rel=manifest]")?.setAttribute("href", manifest);
}

function savedLanguage() {
  try {
    return localStorage.getItem("owls-parlour-language");
  } catch {
    return null;
  }
}

/** @param {string | null} wish */
function match(wish) {
  const whole = wish?.trim().toLowerCase().replaceAll("_", "-");
  const find = (/** @type {string | undefined} */ name) =>
    Object.keys(languages).find((tag) => tag.toLowerCase() === name);
  return find(whole) ?? find(whole?.split("-")[0]);
}

const linked = new URLSearchParams(location.search).get("lang");
const wishes = [linked, savedLanguage(), ...navigator.languages];
document.documentElement.lang = wishes.map(match).find(Boolean) ?? "en";
showWords();
new MutationObserver(showWords).observe(document.documentElement, { attributeFilter: ["lang"] });

export {};
