// Compares names as the judge does. This is fold.Name, of internal/text/fold,
// and a test holds the two together.
"use strict";

/* exported foldName */

/**
 * Leaves a name's letters and digits, with no case, accents or width.
 * @param {string} name
 * @returns {string}
 */
function foldName(name) {
  const kana = /[\p{sc=Hiragana}\p{sc=Katakana}ー]|\u3099|\u309a/u, voicing = /\u3099|\u309a/u;
  const accented = /[\p{sc=Common}\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}]/u;

  /**
   * Reports whether a mark is part of a word's spelling, and no accent.
   * @param {string} mark
   * @param {string} after
   * @returns {boolean}
   */
  function spells(mark, after) {
    if (voicing.test(mark)) return kana.test(after);
    return !/[\p{sc=Inherited}\p{Variation_Selector}]/u.test(mark) && !accented.test(mark + after);
  }

  /** @type {string[]} */
  const text = [];
  // One at a time, or a final sigma would get a small letter of its own.
  for (const character of name.replaceAll("゛", "\u3099").replaceAll("゜", "\u309a").normalize("NFKD")) {
    const small = character.toLowerCase(), last = text.at(-1) ?? " ";
    if (small === "ß") text.push("s", "s");
    else if (small === "ー" && !kana.test(last)) text.push("-");
    else if (voicing.test(small) && kana.test(last)) text.splice(-1, 1, ...(last + small).normalize("NFC"));
    else if (/\p{Mn}/u.test(small) ? spells(small, last) : !/\p{Cf}/u.test(small)) text.push(small);
  }

  /** @type {string[]} */
  const kept = [];
  for (const character of text) {
    if (/[\p{L}\p{Nd}]/u.test(character) || (/\p{M}/u.test(character) && spells(character, kept.at(-1) ?? " "))) kept.push(character);
  }
  return kept.join("");
}
