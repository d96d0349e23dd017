// The form: when this card is played, who does what. form.py turns its answers into YAML.
"use strict";
unospec.ruleForm = (holder, choices, changed) => {
  const { make } = unospec;
  const isColored = (rank) => choices.ranks.find(({ value }) => value === rank)?.colored ?? true;
  const deedsOf = (who) => Object.entries(choices.deeds).filter(([, deed]) => deed.who.includes(who));

  /** Whether a form from a link or from storage holds only what this one offers. */
  function accepts(form) {
    const isLine = (line) =>
      ["", ...choices.ranks.map(({ value }) => value)].includes(line?.rank) &&
      ["", ...choices.colors].includes(line.color) &&
      deedsOf(line.who).some(([key]) => key === line.deed) &&
      Number.isInteger(line.count) && line.count >= 1 && line.count <= choices.most;
    const isHouse = (name) => Object.keys(choices.house).includes(name);
    return typeof form?.title === "string" && Array.isArray(form.lines) && form.lines.every(isLine) && Array.isArray(form.with) && form.with.every(isHouse);
  }

  function show(form) {
    function update() {
      const focused = document.activeElement?.id;
      for (const line of form.lines) {
        if (!isColored(line.rank)) line.color = "";
        if (!choices.deeds[line.deed].who.includes(line.who)) line.deed = deedsOf(line.who)[0][0];
      }
      holder.querySelector(".lines").replaceChildren(...form.lines.map(lineOf));
      if (focused) document.getElementById(focused)?.focus();
      changed();
    }

    function lineOf(line, index) {
      const select = (key, name, options) => {
        const change = ({ target }) => {
          line[key] = options[target.selectedIndex][0];
          update();
        };
        const items = options.map(([value, text]) => make("option", { value, selected: value === line[key] }, text));
        return make("select", { id: `${key}-${index}`, "aria-label": name, change }, items);
      };
      const counts = Array.from({ length: choices.most }, (_, less) => [less + 1, less ? `${less + 1} cards` : "1 card"]);
      const remove = () => {
        form.lines.splice(index, 1);
        update();
      };
      const row = (name, ...controls) => [make("span", {}, name), make("div", {}, controls)];
      return make(
        "div",
        { class: "line", role: "group", "aria-label": `Line ${index + 1}` },
        row(
          "When",
          isColored(line.rank) && select("color", "Color", [["", "any"], ...choices.colors.map((color) => [color, `a ${color}`])]),
          select("rank", "Card", [["", "card"], ...choices.ranks.map(({ value, label }) => [value, label])]),
          make("span", {}, "is played,"),
        ),
        row("who", select("who", "Who", Object.entries(choices.who))),
        row(
          "does",
          select("deed", "Does what", deedsOf(line.who).map(([key, { label }]) => [key, label])),
          choices.deeds[line.deed].counts && select("count", "How many", counts),
        ),
        form.lines.length > 1 && make("button", { type: "button", class: "remove", click: remove }, "Remove"),
      );
    }

    const rename = ({ target }) => {
      form.title = target.value;
      changed();
    };
    const add = () => {
      form.lines.push({ ...choices.start.lines[0] });
      update();
    };
    const houseRule = ([name, title]) => {
      const change = ({ target }) => {
        form.with = target.checked ? [...form.with, name] : form.with.filter((other) => other !== name);
        changed();
      };
      return make("label", {}, make("input", { type: "checkbox", value: name, checked: form.with.includes(name), change }), title);
    };
    holder.replaceChildren(
      make("label", { class: "name" }, make("span", {}, "Name"), make("input", { id: "title", type: "text", value: form.title, maxlength: 80, input: rename })),
      make("div", { class: "lines" }, form.lines.map(lineOf)),
      make("button", { type: "button", class: "chip", click: add }, "Add a line"),
      make(
        "details",
        { class: "fold fine", open: form.with.length > 0 },
        make("summary", {}, "Together with other house rules"),
        make("div", { class: "house" }, Object.entries(choices.house).map(houseRule)),
      ),
    );
  }

  return { accepts, show };
};
