// The game sleeps when idle, so whatever the page has for it must wake it.

let wakeGame = () => {};

/** @param {() => void} callback */
export function onWake(callback) {
  wakeGame = callback;
}

export function wake() {
  wakeGame();
}
