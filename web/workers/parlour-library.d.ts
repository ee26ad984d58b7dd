// The module that wasm-bindgen writes for `src/bin/parlour-library`.

export function initSync(options: { module: WebAssembly.Module }): unknown;
export function open(bytes: Uint8Array, players?: Uint8Array, events?: Uint8Array): string;
export function list(query: string): string;
