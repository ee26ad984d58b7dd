// The two programs of `paint.js`.

/** The rows of a quad, as `src/app/platform/web/paint/sheet.rs` writes them. */
export const ROWS = ["axes", "box", "color", "part", "radii", "rim", "clip", "style"];

const HEADER = "#version 300 es\nprecision highp float;\n";

const QUAD_VERTICES = `${HEADER}
${ROWS.map((name, index) => `layout(location = ${index}) in vec4 ${name};`).join("\n")}
uniform vec2 screen;
out vec2 point, uv;
flat out vec2 reach;
flat out vec4 ink, corners, widths, bounds, how;

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  point = (corner * 2.0 - 1.0) * (box.zw + 3.0 * style.y);
  uv = mix(part.xy, part.zw, corner);
  reach = box.zw;
  ink = color;
  corners = radii;
  widths = rim;
  bounds = clip;
  how = style;
  gl_Position = vec4((box.xy + mat2(axes) * point) / screen * 2.0 - 1.0, 0.0, 1.0);
}`;

const QUAD_PIXELS = `${HEADER}
const float WHOLE = 0.0, RIM = 2.0, SHADOW = 3.0;
uniform sampler2D picture;
in vec2 point, uv;
flat in vec2 reach;
flat in vec4 ink, corners, widths, bounds, how;
out vec4 result;

// How far a point is outside a rounded box, from whose centre it is measured.
float outside(vec2 at, vec2 extent, vec4 radii) {
  vec2 pair = at.y > 0.0 ? radii.wz : radii.xy;
  float radius = clamp(at.x > 0.0 ? pair.y : pair.x, 0.0, max(0.0, min(extent.x, extent.y)));
  vec2 past = abs(at) - extent + radius;
  return length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - radius;
}

float coverage() {
  if (how.x == WHOLE) return 1.0;
  if (how.x == SHADOW) {
    // Blurring rounds corners further, and this curve is within 1% of a Gaussian's integral.
    float away = outside(point, reach, sqrt(corners * corners + 2.0 * how.y * how.y));
    return 1.0 / (1.0 + exp(1.702 * away / how.y));
  }
  float away = outside(point, reach, corners);
  if (how.x == RIM) {
    vec2 centre = (widths.xy - widths.zw) / 2.0, hole = reach - (widths.xy + widths.zw) / 2.0;
    float inner = outside(point - centre, hole, corners - max(widths.xzzx, widths.yyww));
    // A side with no width must not leave a hairline.
    if (inner < away + 0.001) return 0.0;
    away = max(away, -inner);
  }
  return clamp(0.5 - away, 0.0, 1.0);
}

void main() {
  vec2 inside = step(bounds.xy, gl_FragCoord.xy) * step(gl_FragCoord.xy, bounds.zw);
  result = how.z > 0.0 ? ink * textureLod(picture, uv, 0.0) : ink;
  result.a *= coverage() * inside.x * inside.y;
}`;

const COPY_VERTICES = `${HEADER}
out vec2 uv;

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  uv = vec2(corner.x, 1.0 - corner.y);
  gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}`;

const COPY_PIXELS = `${HEADER}
uniform sampler2D picture;
in vec2 uv;
out vec4 result;

void main() {
  vec3 light = texture(picture, uv).rgb;
  vec3 curved = 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055;
  result = vec4(mix(12.92 * light, curved, step(0.0031308, light)), 1.0);
}`;

/**
 * Nothing here waits for the compiler, which works while the game downloads.
 * @param {WebGL2RenderingContext} gl
 */
export function makePrograms(gl) {
  /** @param {string[]} sources */
  const link = (...sources) => {
    const program = gl.createProgram();
    [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].forEach((stage, index) => {
      const shader = gl.createShader(stage);
      if (!shader) return;
      gl.shaderSource(shader, sources[index]);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    });
    gl.linkProgram(program);
    return program;
  };
  return { quads: link(QUAD_VERTICES, QUAD_PIXELS), copy: link(COPY_VERTICES, COPY_PIXELS) };
}
