// A grid of one bot's lost showdowns: its own hand size down, and its rival's across.
function lossGrid(cells) {
  const sizes = [...new Set(data.losses.flatMap(([, all]) => all.flatMap(([own, rival]) => [own, rival])))];
  sizes.sort((one, other) => parseInt(one) - parseInt(other));
  const head = (size, scope) => Object.assign(element("th", "", size.replace("-", "–")), { scope });
  const percent = (share) => `${Math.round(100 * share)}%`;
  const count = (number) => number.toLocaleString("en");

  function square(own, rival) {
    const cell = cells.find((each) => each[0] === own && each[1] === rival);
    if (!cell) return element("td", "none");
    const [, , showdowns, calls, bluffs] = cell;
    const made = element("td", "", percent((calls + bluffs) / showdowns), element("i", ""));
    made.style.cssText = `--calls: ${percent(calls / showdowns)}; --lost: ${made.textContent}`;
    made.title = `${count(showdowns)} showdowns: ${count(calls)} wrong calls, ${count(bluffs)} caught bluffs`;
    return made;
  }

  const [showdowns, calls, bluffs] = [2, 3, 4].map((at) => cells.reduce((sum, cell) => sum + cell[at], 0));
  const told = `Lost ${percent((calls + bluffs) / showdowns)} of ${count(showdowns)} showdowns:
    ${count(calls)} by a wrong call and ${count(bluffs)} by a caught bluff.`;
  const top = element("tr", "", element("td", "corner", "own ↓ rival →"), ...sizes.map((size) => head(size, "col")));
  const rows = sizes.map((own) => element("tr", "", head(own, "row"), ...sizes.map((rival) => square(own, rival))));
  return element("div", "", element("table", "", top, ...rows), element("p", "note", told));
}

// Two grids side by side, each of whichever bot is chosen above it.
function showLosses() {
  for (const first of data.losses.slice(0, 2).keys()) {
    const chooser = element("select", "", ...data.losses.map(([name]) => new Option(name)));
    Object.assign(chooser, { selectedIndex: first, ariaLabel: "Whose showdowns" });
    const title = data.losses.length > 2 ? chooser : element("h3", "", data.losses[first][0]);
    const side = element("div", "", title, lossGrid(data.losses[first][1]));
    chooser.addEventListener("change", () => side.lastChild.replaceWith(lossGrid(data.losses[chooser.selectedIndex][1])));
    document.querySelector(".losses").append(side);
  }
}

showLosses();
