// What the game needs to know about this visit: the time, chance and the system's preferences.

/** @param {string} query A media query. */
export function prefers(query) {
  return matchMedia(query).matches;
}

export function unixSeconds() {
  return Math.floor(Date.now() / 1000);
}

/** @param {number} seconds Unix time. */
export function minutesBehindUtc(seconds) {
  return new Date(seconds * 1000).getTimezoneOffset();
}

export function randomNumber() {
  return crypto.getRandomValues(new BigUint64Array(1))[0];
}
