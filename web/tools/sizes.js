import { brotliCompressSync } from "node:zlib";

/**
 * The bytes that a release takes after brotli at its highest quality.
 * @param {import("./release.js").Files} files
 */
export function measure(files) {
  const sizes = [...files]
    .filter(([path]) => !path.endsWith(".br"))
    .map(([path, bytes]) => ({
      path,
      size: (files.get(`${path}.br`) ?? brotliCompressSync(bytes)).length,
    }));
  /** @param {RegExp} pattern */
  const total = (pattern) =>
    sizes.filter(({ path }) => pattern.test(path)).reduce((sum, { size }) => sum + size, 0);
  return {
    game: total(/\/parlour\.(js|wasm)$/),
    worker: total(/\/(parlour|search)-worker\./),
    library: total(/\/(parlour-library|library-worker)\./),
    firstMove: total(/(?<!library|library-worker)\.(html|js|json|svg|wasm)$/),
    sounds: total(/\.wav$/),
    music: total(/\.flac$/),
    languages: total(/\.(ftl|ttf)$/),
    everything: total(/./),
  };
}
