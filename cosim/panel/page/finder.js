// @ts-check
// Finds a flow by its name, for the waveforms.

import { byId, clamp, html } from "./dom.js";
import { call, command } from "./session.js";
import { count } from "./spelling.js";
import { watch } from "./waves.js";

export const finder = byId("find", HTMLInputElement);
const list = byId("found", HTMLElement);

/** @type {Signal[]} */
let found = [];
let current = 0;

/** @param {number} index */
function highlight(index) {
  current = clamp(index, 0, found.length - 1);
  found.forEach((_, i) => { list.children[i].ariaSelected = String(i === current); });
  list.children[current]?.scrollIntoView({ block: "nearest" });
  finder.setAttribute("aria-activedescendant", `found-${current}`);
}

/** @param {boolean} open */
function display(open) {
  list.hidden = !open;
  finder.ariaExpanded = String(open);
}

/** @param {string} query */
async function search(query) {
  const answer = await call("find", { query }), more = answer.count - answer.signals.length;
  found = answer.signals;
  list.replaceChildren(...found.map((signal, i) => {
    const option = html("div", { role: "option", id: `found-${i}` }, signal.name, html("small", {}, `${signal.role} ${signal.kind === "event" ? "event" : signal.type}`));
    option.onmousedown = event => {
      event.preventDefault(); // the list stays open for more
      watch(signal.id);
    };
    return option;
  }));
  if (more > 0 || found.length === 0) list.append(html("p", { class: "note" }, more > 0 ? `and ${count(more)} more` : "no such flow"));
  list.append(...answer.notes.map(note => html("p", { class: "note" }, note)));
  display(document.activeElement === finder);
  highlight(0);
}

finder.oninput = finder.onfocus = () => {
  const query = finder.value;
  command(() => search(query));
};
finder.onblur = () => display(false);
finder.onkeydown = event => {
  if (event.key === "ArrowDown" || event.key === "ArrowUp") {
    event.preventDefault();
    highlight(current + (event.key === "ArrowDown" ? 1 : -1));
  } else if (event.key === "Enter") {
    command(() => { // after the search for what was typed
      if (found[current]) watch(found[current].id);
      finder.value = "";
      finder.blur();
    });
  }
};
