// Keeps the boxes of the private page as the player has left them.
/* exported Ticks */
"use strict";

/**
 * Each answer makes the form anew, as it was when its request left. Boxes that were
 * changed after that are set again here. Until the judge has seen them, the buttons
 * that add orders stand for other ticks, and so can't be pressed.
 */
class Ticks {
  /** @type {{name: string, value: string, checked: boolean}[]} The changes that no answer has shown yet. */
  #unanswered = [];

  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.form = form;
    form.addEventListener("change", ({ target }) => {
      if (!(target instanceof HTMLInputElement)) return;
      this.#unanswered.push({ name: target.name, value: target.value, checked: target.checked });
      this.#apply();
    });
  }

  /**
   * Call it when the form is posted.
   * @returns {() => void} What to call once the answer is in the form.
   */
  posting() {
    const posted = this.#unanswered.length;
    return () => {
      this.#unanswered.splice(0, posted);
      this.#apply();
    };
  }

  #apply() {
    for (const { name, value, checked } of this.#unanswered) {
      const box = [...this.form.querySelectorAll("input")].find(input => input.name === name && input.value === value);
      if (box) box.checked = checked;
    }
    for (const button of this.form.querySelectorAll("[name=add]")) {
      button.setAttribute("aria-disabled", String(this.#unanswered.length > 0));
    }
  }
}
