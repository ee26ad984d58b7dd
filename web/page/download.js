/**
 * Compiles a wasm file of this release as it arrives, whatever type the host says that it has.
 * @param {string} name
 * @param {(bytes: number) => void} [onProgress] Told the bytes so far, after decompression.
 */
export async function downloadModule(name, onProgress) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${name}: HTTP status ${response.status}`);
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      bytes += chunk.length;
      onProgress?.(bytes);
      output.enqueue(chunk);
    },
  });
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(
    new Response(response.body.pipeThrough(counter), { headers }),
  );
}
