// A big field's heat map: a pixel for each pair, scaled up.
function drawHeatMap() {
  const shares = Uint8Array.from(atob(data.shares), (byte) => byte.charCodeAt(0));
  const names = [...document.querySelectorAll(".standings tbody .bot")].map((c) => c.textContent);
  const size = names.length;
  const canvas = Object.assign(document.querySelector(".heat canvas"), { width: size, height: size });
  const played = (share) => share <= 100;

  const style = getComputedStyle(canvas);
  const [behind, ahead] = ["--orange", "--blue"].map((name) =>
    style.getPropertyValue(name).trim().split(" ").map(Number),
  );
  const image = new ImageData(size, size);
  shares.forEach((share, cell) => {
    if (!played(share)) return;
    image.data.set(share > 50 ? ahead : behind, 4 * cell);
    image.data[4 * cell + 3] = (Math.abs(share - 50) / 50) * 255;
  });
  canvas.getContext("2d").putImageData(image, 0, 0);

  const [row, column] = [byId("pair-row"), byId("pair-column")];
  const report = () => {
    const [first, second] = [row.selectedIndex, column.selectedIndex];
    const share = shares[first * size + second];
    byId("pair-share").textContent = played(share)
      ? `${names[first]} won ${share}% against ${names[second]}`
      : "No games won between these two";
  };
  for (const select of [row, column]) {
    select.append(...names.map((name, index) => new Option(`${index + 1}. ${name}`)));
    select.addEventListener("change", report);
  }
  const point = (event) => {
    const cell = (offset) => Math.max(0, Math.min(size - 1, Math.floor((offset / canvas.clientWidth) * size)));
    row.selectedIndex = cell(event.offsetY);
    column.selectedIndex = cell(event.offsetX);
    report();
  };
  canvas.addEventListener("pointermove", point);
  canvas.addEventListener("pointerdown", point);
  column.selectedIndex = 1;
  report();
}

if (data.shares) drawHeatMap();
