// The desktop's engine, to compare the browser with.

import { execFileSync } from "node:child_process";

/** One answer for each game in `games`. */
export function askEngine(args, games) {
  const input = games.join("\n");
  const output = execFileSync(process.env.PARLOUR_ENGINE, args, { input, encoding: "utf8" });
  return output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}
