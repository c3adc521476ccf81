/**
 * Keeps the console's current screen in the address, so that Back, reload and bookmarks all work.
 */
import { useEffect, useState } from "preact/hooks";

/** The parts of the address after "#/". */
export type Route = (string | undefined)[];

const currentRoute = (): Route => location.hash.replace(/^#\/?/, "").split("/");

export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useEffect(() => {
    const follow = () => {
      setRoute(currentRoute());
      scrollTo(0, 0);
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}

/** Builds the address of a console screen from its parts. */
export const href = (...parts: (string | number)[]) => `#/${parts.join("/")}`;

export function navigate(to: string): void {
  location.hash = to;
}
