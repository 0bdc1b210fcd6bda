// The worker in which bots, hints and reviews think.

import { startPython } from "./python.js";

const { engine } = await startPython();
onmessage = ({ data }) => {
  const outcome = engine.think(data);
  postMessage(outcome.toJs());
  outcome.destroy();
};
postMessage({ ready: true });
