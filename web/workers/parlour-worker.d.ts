// The module that wasm-bindgen writes for `src/bin/parlour-worker`.

export function initSync(options: { module: WebAssembly.Module }): unknown;
export function answer(request: string): string;
