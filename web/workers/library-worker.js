// Reads what `page/transfer.js` is given, and lists its games, away from the page's thread.

import { initSync, list, open } from "./parlour-library.js";

/** @param {Blob | undefined} blob */
const bytesOf = (blob) => blob && new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob));

/**
 * Answers with nothing if a file cannot be read.
 * @param {MessageEvent<{ module: WebAssembly.Module, files?: Blob[], query?: string }>} event
 */
onmessage = ({ data: { module, files, query = "" } }) => {
  initSync({ module });
  if (!files) return postMessage(list(query));
  let games, players, events;
  try {
    [games, players, events] = files.map(bytesOf);
  } catch {
    // It was moved or changed after it was chosen.
  }
  postMessage(games && open(games, players, events));
};
