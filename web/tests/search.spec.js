// The worker.

import { askWorker } from "../tools/ask-worker.js";
import { askEngine } from "./engine.js";
import { expect, test } from "./fixtures.js";

const FLIP_GAME =
  "e6f4c3e7f7c6d7d3e3f6c5g8c7b2d6f3c2d8b3d2g7h8f5a4h7b4f2c8b8g6h5b7b6g5d1a6a5e2b1g4b5g1g3c4g2h3";
const ISOLATE_GAME = (
  "c1xa3 c6xe2 c2xg4 d7xa2 d2xg7 e6xf3 c3xc1 e7xg6 b2xc2 e6xb1 c3xc5 d5xc7 d2xd4 d6xc3 e3xg5 " +
  "e5xa5 f4xb2 f5xa4 e5xd2 f6xb6 e6xf4 f5xb5 f6xg2 e6xg3"
).split(" ");

/** For each game: its three levels, and positions from the opening to near the end. */
const CASES = {
  flip: [
    ["easy", "medium", "hard"],
    ["-", FLIP_GAME.slice(0, 42), FLIP_GAME],
  ],
  four: [
    ["easy", "classic", "perfect"],
    ["-", "44535", "54437124637773325"],
  ],
  isolate: [
    ["easy", "normal", "hard"],
    ["-", ISOLATE_GAME.slice(0, 9).join(" "), ISOLATE_GAME.join(" ")],
  ],
};
/** More than a JavaScript number can hold. */
const SEED = "18446744073709551557";

for (const [game, [levels, positions]] of Object.entries(CASES)) {
  test(`the worker gives the desktop's moves and reasons in ${game}`, async ({ page, site }) => {
    site.files.set("blank.html", Buffer.from('<link rel="icon" href="icons/icon.svg">'));
    await page.goto(`${site.url}blank.html`);
    const script = site.url + site.pathOf("search.js");
    const move = (level) => `{"Move":{"level":${JSON.stringify(level)},"seed":${SEED}}}`;
    const tasks = [
      ...["Low", "Middle", "High"].map((level, index) => [move(level), levels[index]]),
      [move({ Adaptive: 6 }), "adaptive-7"],
      ['"Hint"'],
    ];
    for (const [task, level] of tasks) {
      const verb = level ? ["move", "--level", level, "--seed", SEED] : ["hint"];
      const requests = positions.map(
        (moves) => `{"game":"${game}","moves":"${moves}","task":${task}}`,
      );
      const replies = await page.evaluate(askWorker, { script, requests });
      const essentials = ({ move, reason, squares, depth, nodes }) => ({
        move,
        reason,
        squares,
        depth,
        nodes,
      });
      expect(replies.map((reply) => essentials(reply.Ok.Advice))).toEqual(
        askEngine([game, ...verb], positions).map(essentials),
      );
    }
  });
}

test("undo ends a long search, and the next has the desktop's move", async ({
  page,
  site,
  game,
}) => {
  const restore = site.replace("search-worker.js", "onmessage = () => { for (;;); };");
  await game.open(`?game=flip&level=medium&seed=${SEED}`);
  const started = page.waitForEvent("worker");
  await game.press("f5");
  const ended = (await started).waitForEvent("close");
  await game.shows("The computer is thinking…");
  await game.draws("e5", "dark");
  await game.press("Undo");
  await ended;
  await game.draws("e5", "light");

  restore();
  await game.press("d3");
  const [{ move, text }] = askEngine(["flip", "move", "--level", "medium", "--seed", SEED], ["d3"]);
  await game.says(`Light plays ${move}`);
  await game.says(text);
});
