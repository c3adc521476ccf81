/** Makes the state of the computer that runs Trickbox available to every screen. */
import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { type Api, apiUrl } from "../../shared/api";
import { useLive } from "../core/live";

export type Hardware = Api["HardwareView"];

const BoxContext = createContext<Api["BoxView"] | undefined>(undefined);

/** Returns the computer's state, once it has loaded. Only a box has `hardware`. */
export const useBox = () => useContext(BoxContext);

/** Supplies `useBox`, and replaces its children while the box updates or switches off. */
export function BoxProvider({ children }: { children: ComponentChildren }) {
  const { value } = useLive(apiUrl("/console/box"));
  const switchingOff = Boolean(value?.hardware?.switching_off);
  const updating = Boolean(value?.hardware?.updating);
  useEffect(() => {
    document.body.classList.toggle("switching-off", switchingOff || updating);
  }, [switchingOff, updating]);
  // The page reloads after an update, since its script may be the old version's.
  useEffect(() => (updating ? () => location.reload() : undefined), [updating]);
  if (updating) {
    return (
      <div class="card narrow door stack" role="status">
        <h1>The box is being updated</h1>
        <p>This takes a few minutes. Leave the power on, even while the light is out.</p>
        <p class="quiet">This page will say how it went.</p>
      </div>
    );
  }
  if (switchingOff) {
    return (
      <div class="card narrow door stack" role="status">
        <h1>The box is switching off</h1>
        <p>Wait until its light has been out for ten seconds. Then you can unplug it.</p>
      </div>
    );
  }
  return <BoxContext.Provider value={value}>{children}</BoxContext.Provider>;
}
