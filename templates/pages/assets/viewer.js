// A map that pans and zooms. Panning is the browser's own scrolling, and zooming
// only changes the board's width, so the layers stay sharp and in register.
"use strict";

class Viewer {
  static step = 1.4;
  // The most that one unit of the map is enlarged. A cell is about 100 units.
  static largest = 2;

  constructor(element, width, height) {
    Object.assign(this, { element, width, height, board: element.querySelector(".board"), zoom: 1 });
    element.style.setProperty("--shape", `${width} / ${height}`);
    new ResizeObserver(() => this.zoomTo(this.zoom)).observe(element);
    this.zoomTo(1);
    this.listenForZoom();
    this.listenForPinch();
    this.listenForDrag();
  }

  // The scale at which the whole map shows, which is zoom 1.
  get fit() {
    return Math.min(this.element.clientWidth / this.width, this.element.clientHeight / this.height);
  }

  // Keeps one point of the screen over the same spot of the map.
  zoomTo(zoom, point = Viewer.middleOf(this.element)) {
    const before = this.board.getBoundingClientRect();
    this.zoom = Math.max(1, Math.min(zoom, Viewer.largest / this.fit));
    this.board.style.width = `${Math.floor(this.width * this.fit * this.zoom)}px`;
    const after = this.board.getBoundingClientRect();
    const growth = after.width / (before.width || 1);
    this.element.scrollBy(after.left + (point.x - before.left) * growth - point.x, after.top + (point.y - before.top) * growth - point.y);
  }

  // The zoom, and the spot of the map that is in the middle, as shares of its width and height.
  get sight() {
    const { scrollLeft, scrollTop, clientWidth, clientHeight, scrollWidth, scrollHeight } = this.element;
    return { zoom: this.zoom, x: (scrollLeft + clientWidth / 2) / scrollWidth, y: (scrollTop + clientHeight / 2) / scrollHeight };
  }

  set sight({ zoom, x, y }) {
    this.zoomTo(+zoom || 1);
    const { clientWidth, clientHeight, scrollWidth, scrollHeight } = this.element;
    this.element.scrollTo(x * scrollWidth - clientWidth / 2, y * scrollHeight - clientHeight / 2);
  }

  static middleOf(element) {
    const box = element.getBoundingClientRect();
    return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
  }

  centreOn(part) {
    const from = Viewer.middleOf(this.element), to = Viewer.middleOf(part);
    this.element.scrollBy(to.x - from.x, to.y - from.y);
  }

  reveal(part) {
    const outer = this.element.getBoundingClientRect(), { x, y } = Viewer.middleOf(part);
    if (x < outer.left || x > outer.right || y < outer.top || y > outer.bottom) this.centreOn(part);
  }

  static arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

  // Reports whether the key was one of the viewer's.
  press({ key, shiftKey }) {
    const factor = { "+": Viewer.step, "=": Viewer.step, "-": 1 / Viewer.step, 0: 0 }[key];
    const arrow = shiftKey && Viewer.arrows[key];
    if (factor !== undefined) this.zoomTo(this.zoom * factor);
    if (arrow) this.element.scrollBy(80 * arrow[0], 80 * arrow[1]);
    return factor !== undefined || Boolean(arrow);
  }

  listenForZoom() {
    for (const button of this.element.parentElement.querySelectorAll("[data-zoom]")) {
      button.addEventListener("click", () => this.press({ key: { in: "+", out: "-", fit: "0" }[button.dataset.zoom] }));
    }
    this.element.addEventListener("wheel", event => {
      // A touchpad's pinch comes as the wheel with Ctrl. The plain wheel scrolls.
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      this.zoomTo(this.zoom * Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 100), { x: event.clientX, y: event.clientY });
    }, { passive: false });
  }

  listenForPinch() {
    const span = ([a, b]) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    let zoomPerPixel;
    this.element.addEventListener("touchstart", ({ touches }) => {
      if (touches.length === 2) zoomPerPixel = this.zoom / span(touches);
    }, { passive: true });
    this.element.addEventListener("touchmove", event => {
      if (event.touches.length !== 2 || !zoomPerPixel) return;
      if (event.cancelable) event.preventDefault();
      const [a, b] = event.touches;
      this.zoomTo(zoomPerPixel * span([a, b]), { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2 });
    }, { passive: false });
  }

  listenForDrag() {
    const slack = 5;
    let grip, dragged;
    this.element.addEventListener("pointerdown", event => {
      dragged = false;
      if (event.pointerType !== "mouse" || event.button !== 0) return;
      grip = { x: event.clientX, y: event.clientY, left: this.element.scrollLeft, top: this.element.scrollTop };
    });
    addEventListener("pointermove", event => {
      if (!grip) return;
      const dx = event.clientX - grip.x, dy = event.clientY - grip.y;
      dragged ||= Math.hypot(dx, dy) > slack;
      if (dragged) this.element.scrollTo(grip.left - dx, grip.top - dy);
    });
    addEventListener("pointerup", () => { grip = null; });
    // The end of a drag is no click on a cell.
    this.element.addEventListener("click", event => { if (dragged) event.stopPropagation(); }, true);
  }
}
