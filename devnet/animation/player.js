// Plays the firings of `film` on the drawing, forwards and backwards.
const byId = id => document.getElementById(id);
const stage = document.querySelector("#net .graph");
let shown = 0; // how many firings are done
let flight = null; // the tokens on their way: { start, length, dots }
let playing = false;
let request; // for the next frame

function shape(parent, kind, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", kind);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return parent.appendChild(made);
}

// A token has a disc for each of the entities that it fuses.
function drawToken(parent, place, x, y) {
  const group = shape(parent, "g", { class: "token", transform: `translate(${x} ${y})` });
  place.colours.forEach((fill, i) => shape(group, "circle", { cx: 5 * i - 2.5 * (place.colours.length - 1), r: 4.5, fill, stroke: "white", "stroke-width": 0.7 }));
  return group;
}

function drawPlace(place) {
  const oval = place.node.querySelector("ellipse");
  const x = oval.cx.baseVal.value, y = oval.cy.baseVal.value + 7;
  const pitch = 6 + 5 * place.colours.length;
  place.layer.replaceChildren();
  place.node.dataset.count = place.count;
  place.node.querySelector("title").textContent = `${place.name}: ${place.count}\n${place.tokens.slice(0, 30).join("\n")}`;
  if (place.count * pitch <= 1.6 * oval.rx.baseVal.value) {
    for (let i = 0; i < place.count; i++) drawToken(place.layer, place, x + pitch * (i - (place.count - 1) / 2), y);
  } else {
    drawToken(place.layer, place, x - 6 - pitch / 2, y);
    shape(place.layer, "text", { x: x - 4, y: y + 4, "font-size": 11, "font-weight": "bold" }).textContent = "×" + place.count;
  }
}

function enter(moves) {
  for (const move of moves) {
    const place = film.places[move.Place];
    place.count++;
    if (move.Entities) place.tokens.push(move.Entities);
  }
}

function leave(moves) {
  for (const move of moves) {
    const place = film.places[move.Place], at = place.tokens.indexOf(move.Entities);
    place.count--;
    if (at >= 0) place.tokens.splice(at, 1);
  }
}

function spell(moves) {
  return moves.map(move => film.places[move.Place].name + (move.Entities && `(${move.Entities})`)).join(" ") || "∅";
}

const clock = time => String(Number(time.toFixed(4)));

function light(firing) {
  document.querySelector(".fired")?.classList.remove("fired");
  if (firing) byId("t" + firing.transition).classList.add("fired");
}

function draw() {
  const last = film.firings[shown - 1];
  film.places.forEach(drawPlace);
  light(last);
  byId("position").value = shown;
  byId("status").textContent = `time ${clock(last?.time ?? 0)}, firing ${shown} of ${film.cut ? "the first " : ""}${film.firings.length}`;
  byId("log").replaceChildren(...film.firings.slice(Math.max(shown - 14, 0), shown).reverse().map(firing => {
    const line = document.createElement("li");
    line.textContent = `${clock(firing.time)} ${film.transitions[firing.transition]}: ${spell(firing.taken)} → ${spell(firing.put)}`;
    return line;
  }));
}

function seek(target) {
  if (flight) {
    flight.dots.forEach(dot => dot.token.remove());
    enter(film.firings[shown].taken);
    flight = null;
  }
  target = Math.max(0, Math.min(target, film.firings.length));
  for (; shown < target; shown++) {
    leave(film.firings[shown].taken);
    enter(film.firings[shown].put);
  }
  while (shown > target) {
    leave(film.firings[--shown].put);
    enter(film.firings[shown].taken);
  }
  draw();
}

// The tokens go along their arcs: to the transition in the first half of the flight, and from it in the second.
function launch(start) {
  const firing = film.firings[shown], speed = Number(byId("speed").value);
  const dots = (moves, kind, half) => moves.slice(0, 20).map(move => ({
    half,
    path: document.querySelector(`#${kind}_${move.Place}_${firing.transition} path`),
    token: drawToken(stage, film.places[move.Place], -99, 99),
  }));
  leave(firing.taken);
  firing.taken.forEach(move => drawPlace(film.places[move.Place]));
  light(firing);
  flight = { start, length: 1000 / speed, dots: [...dots(firing.taken, "in", 0), ...dots(firing.put, "out", 1)] };
}

function frame(now) {
  if (!playing) return;
  if (flight && now >= flight.start + flight.length) {
    const longestStride = 20; // after the page was hidden, no leap
    seek(shown + Math.min(Math.floor((now - flight.start) / flight.length), flight.length > 50 ? 1 : longestStride));
  }
  if (shown === film.firings.length) return play(false);
  if (!flight) launch(now);
  for (const { half, path, token } of flight.dots) {
    const share = 2 * (now - flight.start) / flight.length - half;
    const point = path.getPointAtLength(Math.max(share, 0) * path.getTotalLength());
    token.setAttribute("transform", `translate(${point.x} ${point.y})`);
    token.style.display = share >= 0 && share < 1 ? "" : "none";
  }
  request = requestAnimationFrame(frame);
}

function play(on) {
  cancelAnimationFrame(request);
  seek(on && shown === film.firings.length ? 0 : shown);
  playing = on;
  byId("play").textContent = on ? "Pause" : "Play";
  if (on) request = requestAnimationFrame(frame);
}

function step(count) {
  play(false);
  seek(shown + count);
}

film.places.forEach((place, i) => {
  place.node = byId("p" + i);
  place.layer = shape(place.node, "g", {});
});
for (const firing of film.firings) {
  firing.taken ??= [];
  firing.put ??= [];
}
byId("position").max = film.firings.length;
byId("position").oninput = event => seek(Number(event.target.value));
byId("play").onclick = () => play(!playing);
byId("step").onclick = () => step(1);
byId("back").onclick = () => step(-1);
// The whole net is shown at first, unless that would make its names too small to read.
byId("fit").checked = byId("net").offsetHeight < 2 * innerHeight;
byId("fit").onchange = () => byId("net").classList.toggle("fit", byId("fit").checked);
byId("fit").onchange();
document.onkeydown = event => {
  const action = { " ": () => play(!playing), ArrowRight: () => step(1), ArrowLeft: () => step(-1) }[event.key];
  if (action && event.target === document.body) {
    event.preventDefault();
    action();
  }
};
draw();
