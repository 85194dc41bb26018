// The scripts are joined into one module, in which this comes first.
const data = JSON.parse(document.getElementById("data").textContent);
const byId = (id) => document.getElementById(id);

// Bots' names and words only ever enter the page through here, as text.
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

// A long list of bots shows its first rows until it is searched or unfolded.
function foldLongLists() {
  const FOLDED_ROWS = 16;
  for (const list of document.querySelectorAll("[data-list]")) {
    const rows = [...list.children];
    if (rows.length <= FOLDED_ROWS) continue;
    const names = rows.map((row) => row.querySelector(".bot").textContent.toLowerCase());
    const find = Object.assign(element("input", "find"), {
      type: "search",
      placeholder: "Find a bot",
      ariaLabel: "Find a bot",
    });
    const more = element("button", "more");
    let folded = true;

    const update = () => {
      const sought = find.value.trim().toLowerCase();
      rows.forEach((row, index) => {
        row.hidden = sought ? !names[index].includes(sought) : folded && index >= FOLDED_ROWS;
      });
      list.classList.toggle("searched", sought !== "");
      more.hidden = sought !== "";
      more.textContent = folded ? `Show all ${rows.length}` : "Show fewer";
    };
    find.addEventListener("input", update);
    more.addEventListener("click", () => {
      folded = !folded;
      update();
      if (folded) more.scrollIntoView({ block: "nearest" });
    });

    const panel = list.closest(".panel");
    panel.before(find);
    panel.append(more);
    update();
  }
}

foldLongLists();
