// The picker. It knows no rule: picker.py records what each choice does to the sheet.
"use strict";
unospec.load("picker-data").then((data) => {
  const { make, copy } = unospec;
  const byId = (id) => document.getElementById(id);
  const STORE = "unospec.own-rules";
  const modules = new Map(data.modules.map((module) => [module.name, module]));
  const [base, ...house] = data.modules;
  let chosen, values, own, linked;

  const loaded = () => new Set([base.name, ...[...chosen].flatMap((name) => modules.get(name).brings)]);
  const key = (module, parameter) => `${module.name}:${parameter.name}`;
  const valueOf = (module, parameter) => values.get(key(module, parameter)) ?? parameter.default;
  const active = () => data.modules.filter((module) => loaded().has(module.name));
  const changed = (module) => module.parameters.filter((parameter) => valueOf(module, parameter) !== parameter.default);

  /** Why a module cannot join those that are ticked. */
  function clash(module) {
    const present = new Set([...loaded(), ...module.brings]);
    const found = data.clashes.find(({ between }) => between.every((name) => present.has(name)));
    const other = found?.between.find((name) => !module.brings.includes(name));
    return found && `Not with ${modules.get(other).title}. ${found.reason}`;
  }

  function expression() {
    const settings = (module) => changed(module).map((parameter) => `${parameter.name}=${valueOf(module, parameter)}`).join(",");
    return active().map((module) => [module.name, settings(module)].filter(Boolean).join(":")).join("+");
  }

  function isValid(parameter, value) {
    if (parameter.choices) return Object.hasOwn(parameter.choices, value);
    return /^\d+$/.test(value) && +value >= parameter.least && +value <= parameter.most;
  }

  /** Takes a ruleset from a link or a preset, and returns the parts of it that cannot be used. */
  function read(text) {
    [chosen, values] = [new Set(), new Map()];
    const parts = text.split(/[+\s]+/).filter(Boolean).flatMap((part) => data.presets.find(({ name }) => name === part)?.rules.split("+") ?? part);
    return parts.flatMap((part) => {
      const [name, settings = ""] = part.split(":");
      const module = modules.get(name);
      if (!module || clash(module)) return part;
      if (module !== base) chosen.add(name);
      return settings.split(",").filter((setting) => {
        const [parameterName, value] = setting.split("=");
        const parameter = module.parameters.find((declared) => declared.name === parameterName);
        if (!parameter || !isValid(parameter, value)) return setting;
        values.set(key(module, parameter), parameter.choices ? value : String(+value));
        return false;
      });
    });
  }

  function parseOwn(text) {
    try {
      const stored = JSON.parse(text);
      const isSound = (rule) => typeof rule?.title === "string" && Array.isArray(rule.sentences) && rule.sentences.every((sentence) => typeof sentence?.text === "string");
      return stored.version === 1 ? stored.rules.filter(isSound) : [];
    } catch {
      return [];
    }
  }

  function stored() {
    try {
      return parseOwn(localStorage.getItem(STORE));
    } catch {
      return []; // The browser allows no storage.
    }
  }

  function lines() {
    const facts = loaded();
    const numbers = {};
    for (const module of active()) {
      for (const parameter of module.parameters) {
        facts.add(`${key(module, parameter)}=${valueOf(module, parameter)}`);
        numbers[parameter.name] = valueOf(module, parameter);
      }
    }
    const shown = new Set();
    for (const change of data.changes.filter(({ when }) => when.every((fact) => facts.has(fact)))) {
      change.adds.forEach((line) => shown.add(line));
      change.removes.forEach((line) => shown.delete(line));
    }
    const fill = (text) => text.replace(/\{(\w+)\}/g, (all, name) => numbers[name] ?? all);
    return data.lines.filter((_, index) => shown.has(index)).map((line) => ({ ...line, text: fill(line.text) }));
  }

  /** The least and the most players of each module whose limits no other has replaced. */
  function playerLimits() {
    const replaced = new Set(active().flatMap((module) => module.replaces_players_of));
    return active().filter(({ name }) => !replaced.has(name)).flatMap((module) => {
      const facts = module.parameters.map((parameter) => `${key(module, parameter)}=${valueOf(module, parameter)}`);
      return module.players.filter(({ when }) => when.every((fact) => facts.includes(fact))).map(({ counts }) => counts);
    });
  }

  function showSheet() {
    const mine = own.filter((rule) => rule.ticked);
    const topicOf = ({ topic }) => (Object.hasOwn(data.topics, topic) ? topic : "");
    const all = [...lines(), ...mine.flatMap((rule) => rule.sentences.map((sentence) => ({ topic: topicOf(sentence), text: sentence.text, from: rule.title })))];
    const sentence = (line) =>
      make(
        "p",
        { class: line.from ? "own" : null, "data-clause": line.id },
        make("span", {}, line.text),
        line.from ? [" ", make("span", { class: "tag own" }, line.from)] : null,
        line.ruling ? [" ", make("span", { class: "tag ruling", title: line.ruling }, "Ruling")] : null,
      );
    const sections = Object.entries({ ...data.topics, "": "Our own rules" }).map(([topic, title]) => {
      const found = all.filter((line) => line.topic === topic);
      return found.length ? [make("h3", {}, title), ...found.map(sentence)] : [];
    });
    const extras = [...active().slice(1), ...mine].map(({ title }) => title);
    const least = Math.max(...playerLimits().map((counts) => counts[0]));
    const most = Math.min(...playerLimits().map((counts) => counts[1]));
    const players = least === most ? `For ${least} players.` : `For ${least} to ${most} players.`;
    byId("paper").replaceChildren(
      make("h2", {}, extras.length ? "Our UNO rules" : base.title),
      make("p", { class: "quiet" }, players, extras.length ? ` House rules: ${extras.join(", ")}. Where one differs from another sentence, the house rule wins.` : ""),
      make("div", { class: "columns" }, sections),
    );
    byId("ruleset").textContent = expression();
    byId("jump").textContent = extras.length ? `Read your rules (${extras.length} picked)` : "Read your rules";
  }

  /** Shrinks the type until the sheet fits one page of A4 or Letter, if it can stay legible. */
  function fitToPaper() {
    const paper = byId("paper");
    paper.classList.add("printed");
    for (let points = 11; points >= 6; points -= 0.25) {
      paper.style.fontSize = `${points}pt`;
      if (paper.offsetHeight <= (245 / 186) * paper.offsetWidth) break;
    }
  }

  function setting(module, parameter) {
    const id = `setting-${module.name}-${parameter.name}`;
    const change = ({ target }) => {
      if (isValid(parameter, target.value)) values.set(key(module, parameter), parameter.choices ? target.value : String(+target.value));
      else {
        target.reportValidity();
        target.value = valueOf(module, parameter);
      }
      update();
    };
    const control = parameter.choices
      ? make("select", { id, change }, Object.entries(parameter.choices).map(([value, text]) => make("option", { value }, text)))
      : make("input", { id, change, type: "number", required: true, min: parameter.least, max: parameter.most });
    control.value = valueOf(module, parameter);
    return make("label", { class: "setting" }, parameter.text, control);
  }

  function option(title, text, box, ...more) {
    const words = make("span", {}, make("b", {}, title), make("small", {}, text));
    return make("div", { class: "option" }, make("label", {}, make("input", { type: "checkbox", ...box }), words), more);
  }

  function showOptions() {
    const focused = document.activeElement?.id;
    const ofModule = (module) => {
      const checked = loaded().has(module.name);
      const bringer = house.find((other) => other !== module && chosen.has(other.name) && other.brings.includes(module.name));
      const obstacle = bringer ? `Needed by ${bringer.title}.` : clash(module);
      const change = () => {
        chosen[checked ? "delete" : "add"](module.name);
        showOptions();
        update();
      };
      const box = { id: `module-${module.name}`, value: module.name, checked, disabled: Boolean(obstacle), change };
      return option(module.title, obstacle || module.text, box, checked ? module.parameters.map((parameter) => setting(module, parameter)) : []);
    };
    const ofOwn = (rule) => {
      const change = ({ target }) => {
        rule.ticked = target.checked;
        update();
      };
      return option(rule.title, "Your own rule.", { checked: rule.ticked, change });
    };
    byId("modules").replaceChildren(...own.map(ofOwn), ...house.map(ofModule));
    byId("settings").replaceChildren(...base.parameters.map((parameter) => setting(base, parameter)));
    if (focused) byId(focused)?.focus({ preventScroll: true });
  }

  function update() {
    const link = new URLSearchParams({ rules: expression() });
    const rules = own.filter((rule) => rule.ticked).map(({ title, sentences }) => ({ title, sentences }));
    if (rules.length || own.length) link.set("own", JSON.stringify({ version: 1, rules }));
    linked = `#${link}`;
    history.replaceState(null, "", linked);
    byId("notice").hidden = true;
    showSheet();
  }

  function start() {
    if (location.hash === linked) return;
    const link = new URLSearchParams(location.hash.slice(1));
    const unusable = read(link.get("rules") ?? "");
    // A link that lists own rules is the whole sheet: rules stored here are offered, unticked.
    const sent = parseOwn(link.get("own")).map((rule) => ({ ...rule, ticked: true }));
    const kept = stored().filter((rule) => !sent.some(({ title }) => title === rule.title));
    own = [...sent, ...kept.map((rule) => ({ ...rule, ticked: !link.has("own") }))];
    showOptions();
    update();
    byId("notice").hidden = !unusable.length;
    byId("notice").textContent = `Left out of the link, as unknown or clashing with the rest: ${unusable.join(", ")}.`;
  }

  const preset = ({ title, rules }) => {
    const click = () => {
      read(rules);
      showOptions();
      update();
    };
    return make("button", { type: "button", class: "chip", click }, title);
  };
  byId("presets").append(...[{ title: base.title, rules: "" }, ...data.presets].map(preset));
  byId("jump").onclick = () => byId("result").scrollIntoView({ behavior: "smooth" });
  byId("copy-link").onclick = ({ target }) => copy(location.href, target);
  byId("copy-ruleset").onclick = ({ target }) => copy(expression(), target);
  addEventListener("beforeprint", fitToPaper);
  addEventListener("afterprint", () => {
    byId("paper").classList.remove("printed");
    byId("paper").style.fontSize = "";
  });
  addEventListener("hashchange", start);
  start();
}, () => document.getElementById("paper").append(unospec.loadFailure()));
