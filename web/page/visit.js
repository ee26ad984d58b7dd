// What the game needs to know about this visit: its address, the time and chance.

/** @param {string} name */
export function parameter(name) {
  return new URLSearchParams(location.search).get(name);
}

/** After this a reload continues the game, and does not set up the link's position again. */
export function forgetMoves() {
  const url = new URL(location.href);
  if (!url.searchParams.has("moves")) return;
  url.searchParams.delete("moves");
  history.replaceState(history.state, "", url);
}

export function address() {
  return location.origin + location.pathname;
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
