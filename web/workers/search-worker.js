// Answers the requests of `page/search.js`, away from the page's thread.

import { answer, initSync } from "./parlour-worker.js";

/** @param {MessageEvent<{ module: WebAssembly.Module, request: string }>} event */
onmessage = ({ data: { module, request } }) => {
  // Only the first call does anything.
  initSync({ module });
  postMessage(answer(request));
};
