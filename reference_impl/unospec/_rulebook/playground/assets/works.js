// Saved rules, and rules as links. Each has a key of its own, so tabs do not overwrite each other.
// A work is {version, title, text, form, byHand}. Once `byHand` is set, the form no longer writes the text.
"use strict";
unospec.works = (() => {
  const PREFIX = "unospec.playground.";
  const SHEET = "unospec.own-rules";
  const unsaved = new Map();

  /** The result of `action`, or undefined if it fails, as storage does when it is barred or full. */
  function attempt(action) {
    try {
      return action();
    } catch {
      return undefined;
    }
  }

  function parse(json) {
    const work = attempt(() => JSON.parse(json));
    return work?.version === 1 && typeof work.text === "string" && typeof work.title === "string" ? work : null;
  }

  /** By id, the one used last first. */
  function all() {
    const keys = attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) ?? [];
    const stored = keys.map((key) => [key, parse(localStorage.getItem(key))]).filter(([, work]) => work);
    return new Map([...new Map([...stored, ...unsaved])].sort(([, one], [, other]) => other.used - one.used));
  }

  const newId = () => PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("-");

  /** Says whether it will outlast the page. */
  function save(id, work) {
    work.used = Date.now();
    unsaved.set(id, work);
    return Boolean(attempt(() => (localStorage.setItem(id, JSON.stringify(work)), unsaved.delete(id))));
  }

  function remove(id) {
    unsaved.delete(id);
    attempt(() => localStorage.removeItem(id));
  }

  // Letters and digits only, which no chat program cuts short or escapes.
  function toLink({ version, title, text, form, byHand }) {
    const bytes = new TextEncoder().encode(JSON.stringify({ version, title, text, byHand, form: byHand ? null : form }));
    const code = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    return new URL(`#rule=${code.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`, location.href).href;
  }

  function fromLink(code) {
    const bytes = attempt(() => Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (character) => character.charCodeAt(0)));
    return parse(new TextDecoder().decode(bytes));
  }

  /** Hands a rule to the picker, and returns the address of the sheet that has it. */
  function toSheet({ title, sentences, extends: rules }) {
    const link = new URLSearchParams({ rules });
    const others = attempt(() => JSON.parse(localStorage.getItem(SHEET)).rules.filter((rule) => rule.title !== title)) ?? [];
    const own = JSON.stringify({ version: 1, rules: [...others, { title, sentences }] });
    if (!attempt(() => (localStorage.setItem(SHEET, own), true))) link.set("own", own);
    return `picker.html#${link}`;
  }

  return { all, newId, save, remove, toLink, fromLink, toSheet };
})();
