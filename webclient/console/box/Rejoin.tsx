/** Stays on the screen when the Wi-Fi goes, since it is needed to get back on. */
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Api } from "../../shared/api";

type Props = Api["WifiToJoin"] & { children: ComponentChildren };

export function Rejoin({ name, password, children }: Props) {
  useEffect(() => {
    document.body.classList.add("rejoining");
    return () => document.body.classList.remove("rejoining");
  }, []);
  return (
    <section class="card stack" role="status">
      <h2>Now join the Wi-Fi again</h2>
      <dl class="facts">
        <dt>Network</dt>
        <dd>
          <b>{name}</b>
        </dd>
        <dt>Password</dt>
        <dd>
          <b>{password}</b>
        </dd>
      </dl>
      <p>
        It takes half a minute to appear. If the new settings do not work, the old network comes
        back.
      </p>
      {children}
    </section>
  );
}
