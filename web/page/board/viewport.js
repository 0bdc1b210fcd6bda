// Zooming and panning a picture, by buttons, wheel, pinch and drag.

const CLOSEST = 6;

export class Viewport {
  scale = 1;
  /** @type {Xy} */
  #shift = [0, 0];

  /**
   * @param {HTMLElement} frame what is looked through
   * @param {HTMLElement} sheet what is moved
   */
  constructor(frame, sheet) {
    this.frame = frame;
    this.sheet = sheet;
    new ResizeObserver(() => this.pan([0, 0])).observe(frame);
    frame.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  /**
   * @param {number} factor
   * @param {Xy} [about] on the screen; the middle, if left out
   * @param {boolean} [isSmooth] for a zoom that no finger is steering, so that the eye can follow it
   */
  zoom(factor, about, isSmooth = false) {
    this.sheet.classList.toggle("gliding", isSmooth);
    const box = this.frame.getBoundingClientRect();
    const [x, y] = about ? [about[0] - box.left, about[1] - box.top] : [box.width / 2, box.height / 2];
    const grown = Math.min(Math.max(this.scale * factor, 1), CLOSEST) / this.scale;
    this.scale *= grown;
    this.#shift = [x - (x - this.#shift[0]) * grown, y - (y - this.#shift[1]) * grown];
    this.pan([0, 0]);
  }

  /** @param {Xy} by */
  pan(by) {
    if (by[0] || by[1]) this.sheet.classList.remove("gliding");
    const within = (/** @type {number} */ axis, /** @type {number} */ side) =>
      Math.min(Math.max(this.#shift[axis] + by[axis], side * (1 - this.scale)), 0);
    this.#shift = [within(0, this.frame.clientWidth), within(1, this.frame.clientHeight)];
    const [left, top] = this.#shift.map((length) => `${length}px`);
    const side = `${100 * this.scale}%`;
    Object.assign(this.sheet.style, { left, top, width: side, height: side });
    this.frame.classList.toggle("zoomed", this.isZoomed);
  }

  get isZoomed() {
    return this.scale > 1.01;
  }

  /**
   * Brings a spot of the screen well inside the frame.
   * @param {Xy} spot
   */
  reveal([x, y]) {
    const box = this.frame.getBoundingClientRect();
    const margin = Math.min(box.width, box.height) / 4;
    /** @type {(at: number, low: number, high: number) => number} */
    const beyond = (at, low, high) => Math.max(low + margin - at, 0) + Math.min(high - margin - at, 0);
    this.pan([beyond(x, box.left, box.right), beyond(y, box.top, box.bottom)]);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    if (!event.ctrlKey && !this.isZoomed) return;
    event.preventDefault();
    if (event.ctrlKey) this.zoom(Math.exp(-Math.max(-30, Math.min(event.deltaY, 30)) / 100), [event.x, event.y]);
    else this.pan([-event.deltaX, -event.deltaY]);
  }
}
