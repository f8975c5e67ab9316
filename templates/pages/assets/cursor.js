// Chooses a cell of a map, by pointer or by keyboard.
"use strict";

class Cursor {
  constructor(viewer, label, choose) {
    Object.assign(this, { viewer, label });
    viewer.element.addEventListener("click", ({ target }) => {
      if (!target.dataset.place) return;
      this.moveTo(target);
      choose(target.dataset.place);
    });
    viewer.element.addEventListener("keydown", event => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const chooses = event.key === "Enter" || event.key === " ";
      if (chooses) choose(this.cell.dataset.place);
      if (chooses || viewer.press(event) || this.step(Viewer.arrows[event.key])) event.preventDefault();
    });
  }

  find(place) {
    return this.viewer.element.querySelector(`[data-place="${CSS.escape(place)}"]`);
  }

  step(arrow) {
    if (!arrow) return false;
    const { column, row } = this.cell.dataset;
    this.moveTo(this.viewer.element.querySelector(`[data-column="${+column + arrow[0]}"][data-row="${+row + arrow[1]}"]`) ?? this.cell);
    return true;
  }

  moveTo(cell) {
    this.cell?.classList.remove("cursor");
    this.cell = cell;
    cell.classList.add("cursor");
    this.label.value = cell.dataset.place;
    this.viewer.reveal(cell);
  }
}
