// Draws the game's quads with WebGL2. As on the desktop, colours blend in linear light: so they go
// into an sRGB texture first, and that is copied to the canvas.

import { fail, showGame } from "./cover.js";
import { canvas } from "./elements.js";
import { makePrograms, ROWS } from "./shaders.js";

const BYTES_IN_A_ROW = 16;
const BYTES_IN_A_QUAD = ROWS.length * BYTES_IN_A_ROW;

/** @type {WebGL2RenderingContext} */
let gl;
/** @type {ReturnType<typeof makePrograms>} */
let programs;
/** @type {WebGLFramebuffer} */
let frame;
/** @type {WebGLTexture | undefined} */
let sheet;
/** @type {Map<number, WebGLTexture>} */
const pictures = new Map();

/** Returns the longest side that a picture may have, or nothing if the browser cannot draw. */
export function preparePaint() {
  const options = { alpha: false, antialias: false, depth: false };
  const context = canvas.getContext("webgl2", { ...options, powerPreference: "low-power" });
  if (!context) return undefined;
  gl = context;
  canvas.addEventListener("webglcontextlost", () => fail("no-picture"));
  programs = makePrograms(gl);
  frame = gl.createFramebuffer();
  gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  ROWS.forEach((_, row) => {
    gl.enableVertexAttribArray(row);
    gl.vertexAttribDivisor(row, 1);
  });
  // For quads that come before any picture.
  keepPicture(0, 1, 1, new Uint8Array(4));
  return Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE), gl.getParameter(gl.MAX_RENDERBUFFER_SIZE));
}

/**
 * @param {number} number
 * @param {number} width
 * @param {number} height
 * @param {Uint8Array} pixels sRGB, with straight alpha.
 */
export function keepPicture(number, width, height, pixels) {
  pictures.set(number, makeTexture(width, height, pixels, gl.LINEAR));
}

/** @param {number} number */
export function dropPicture(number) {
  gl.deleteTexture(pictures.get(number) ?? null);
  pictures.delete(number);
}

/**
 * @param {number} width
 * @param {number} height
 * @param {Float32Array} ground The colour behind everything.
 * @param {Float32Array} quads From back to front.
 * @param {Uint32Array} runs Pairs of a picture's number and how many quads use it.
 */
export function paint(width, height, [red, green, blue], quads, runs) {
  if (!sheet && !Object.values(programs).every(isLinked)) return fail("no-webgl");
  gl.bindFramebuffer(gl.FRAMEBUFFER, frame);
  gl.useProgram(programs.quads);
  if (!sheet || canvas.width !== width || canvas.height !== height) resize(width, height);
  gl.clearColor(red, green, blue, 1);
  gl.clear(gl.COLOR_BUFFER_BIT);
  gl.enable(gl.BLEND);
  gl.bufferData(gl.ARRAY_BUFFER, quads, gl.DYNAMIC_DRAW);
  for (let run = 0, start = 0; run < runs.length; run += 2) {
    gl.bindTexture(gl.TEXTURE_2D, pictures.get(runs[run]) ?? null);
    for (let row = 0; row < ROWS.length; row += 1) {
      gl.vertexAttribPointer(
        row,
        4,
        gl.FLOAT,
        false,
        BYTES_IN_A_QUAD,
        start + row * BYTES_IN_A_ROW,
      );
    }
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, runs[run + 1]);
    start += runs[run + 1] * BYTES_IN_A_QUAD;
  }

  gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  gl.useProgram(programs.copy);
  gl.disable(gl.BLEND);
  gl.bindTexture(gl.TEXTURE_2D, sheet ?? null);
  gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  if (runs.length > 0) showGame();
}

/** @param {WebGLProgram} program */
function isLinked(program) {
  if (gl.getProgramParameter(program, gl.LINK_STATUS)) return true;
  console.error(gl.getProgramInfoLog(program));
  return false;
}

/**
 * @param {number} width
 * @param {number} height
 */
function resize(width, height) {
  Object.assign(canvas, { width, height });
  gl.deleteTexture(sheet ?? null);
  sheet = makeTexture(width, height, null, gl.NEAREST);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, sheet, 0);
  gl.uniform2f(gl.getUniformLocation(programs.quads, "screen"), width, height);
  gl.viewport(0, 0, width, height);
}

/**
 * @param {number} width
 * @param {number} height
 * @param {Uint8Array | null} pixels
 * @param {number} filter
 */
function makeTexture(width, height, pixels, filter) {
  const [texture, kind] = [gl.createTexture(), gl.TEXTURE_2D];
  gl.bindTexture(kind, texture);
  gl.texImage2D(kind, 0, gl.SRGB8_ALPHA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  gl.texParameteri(kind, gl.TEXTURE_MIN_FILTER, filter);
  gl.texParameteri(kind, gl.TEXTURE_MAG_FILTER, filter);
  gl.texParameteri(kind, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(kind, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  return texture;
}
