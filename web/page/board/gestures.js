// Tells taps, drags, pans and pinches apart.

/**
 * Spots are on the screen.
 * @typedef {object} Gestures
 * @property {(spot: Xy) => void} tap
 * @property {(spot: Xy | null) => void} hover
 * @property {(spot: Xy) => boolean} grabs whether a drag from here draws, and does not pan
 * @property {(from: Xy, to: Xy | null) => void} drag with no end, it is called off
 * @property {(from: Xy, to: Xy) => void} drop
 */

const WOBBLE = 9;

/**
 * @param {import("./viewport.js").Viewport} viewport
 * @param {Gestures} on
 */
export function watchGestures(viewport, on) {
  const { frame } = viewport;
  /** @type {Map<number, Xy>} */
  const fingers = new Map();
  /** @type {Xy} */
  let origin = [0, 0];
  /** @type {"tap" | "draw" | "pan"} */
  let gesture = "tap";

  // Unless a finger draws or the board is zoomed, it scrolls the page as usual.
  const hold = (/** @type {TouchEvent} */ { touches }) =>
    touches.length > 1 || viewport.isZoomed || gesture === "draw" || on.grabs(origin);
  frame.addEventListener("touchmove", (event) => event.cancelable && hold(event) && event.preventDefault(), {
    passive: false,
  });

  frame.onpointerdown = (event) => {
    if (event.button > 0) return;
    if (event.isPrimary) fingers.clear();
    frame.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, [event.x, event.y]);
    if (gesture === "draw") on.drag(origin, null);
    gesture = fingers.size > 1 ? "pan" : "tap";
    origin = [event.x, event.y];
  };

  frame.onpointermove = (event) => {
    /** @type {Xy} */
    const spot = [event.x, event.y];
    const before = fingers.get(event.pointerId);
    if (!before) return event.pointerType === "mouse" && on.hover(spot);
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    fingers.set(event.pointerId, spot);
    if (gesture === "tap" && distance(origin, spot) > WOBBLE) gesture = on.grabs(origin) ? "draw" : "pan";
    if (gesture === "draw") on.drag(origin, spot);
    if (other) viewport.zoom(distance(spot, other) / (distance(before, other) || 1), other);
    else if (gesture === "pan") viewport.pan([spot[0] - before[0], spot[1] - before[1]]);
  };

  frame.onpointerup = frame.onpointercancel = (event) => {
    if (!fingers.delete(event.pointerId)) return;
    const ended = event.type === "pointerup" && gesture;
    if (gesture === "draw") on.drag(origin, null);
    gesture = "pan";
    if (ended === "tap") on.tap(origin);
    if (ended === "draw") on.drop(origin, [event.x, event.y]);
  };

  frame.onpointerleave = () => on.hover(null);
}

/**
 * @param {Xy} a
 * @param {Xy} b
 */
export function distance(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}
