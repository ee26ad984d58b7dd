/**
 * Runs in a page, with no game in it. Gives the worker's reply to each request.
 * @param {{ script: string, requests: string[] }} question `script` is the address of `search.js`.
 */
export async function askWorker({ script, requests }) {
  const search = await import(script);
  const { onWake } = await import(new URL("wake.js", script).href);
  const replies = [];
  for (const request of requests) {
    await new Promise((resolve) => {
      onWake(resolve);
      search.startSearch(request);
    });
    replies.push(JSON.parse(search.searchReply()));
  }
  return replies;
}
