const element = (id) => document.getElementById(id);
const buttons = document.querySelectorAll("button");
let state = {};

/** Unchanged text is left alone, so that it stays selected and is not read aloud again. */
function show(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}

const changes = new EventSource("changes");
changes.onopen = () => buttons.forEach((each) => (each.disabled = false));
changes.onmessage = (event) => {
  state = JSON.parse(event.data);
  element("led").classList.toggle("lit", state.lit);
  show("meaning", state.meaning);
  show(
    "sticks",
    state.sticks.length ? `Plugged in: ${state.sticks.join(", ")}.` : "None is plugged in.",
  );
  show("sticks-folder", state.sticks_folder);
  show("settings-file", state.settings_file);
  show("adapter", state.adapter ? "Pull the adapter out" : "Plug the adapter in");
};
changes.onerror = () => {
  element("led").classList.remove("lit");
  show("meaning", "Dark: the box is off");
  buttons.forEach((each) => (each.disabled = true));
};

function sendOnClick(id, path, body) {
  element(id).onclick = async () => {
    const headers = {
      "Content-Type": "application/json",
      "Idempotency-Key": String(Math.random()),
    };
    element(id).disabled = true;
    await fetch(path, { method: "POST", headers, body: JSON.stringify(body()) }).catch(() => {});
    element(id).disabled = changes.readyState !== EventSource.OPEN;
  };
}

sendOnClick("short", "button", () => ({ long: false }));
sendOnClick("long", "button", () => ({ long: true }));
sendOnClick("adapter", "adapter", () => ({ plugged_in: !state.adapter }));
