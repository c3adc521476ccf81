/** The console's place is in the address, so Back, reload and bookmarks all work. */
import { useEffect, useState } from "preact/hooks";

export type Route = (string | undefined)[];

const current = (): Route => location.hash.replace(/^#\/?/, "").split("/");

export function useRoute(): Route {
  const [route, setRoute] = useState(current);
  useEffect(() => {
    const follow = () => {
      setRoute(current());
      scrollTo(0, 0);
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}

export const href = (...parts: (string | number)[]) => `#/${parts.join("/")}`;

export function go(to: string): void {
  location.hash = to;
}
