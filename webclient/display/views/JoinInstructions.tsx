/** Shows the QR codes with which players join the Wi-Fi and open the table client. */
import { type Api, apiUrl } from "../../shared/api";
import { Fit } from "../fitting/Fit";

const LONGEST_UNBROKEN = 24; // letters

/** Shows what somebody may have to type. It is on one line unless it is very long. */
function ToType({ text }: { text: string }) {
  return <b class={text.length > LONGEST_UNBROKEN ? "breakable" : "whole"}>{text}</b>;
}

export function JoinInstructions({ room: { wifi, address } }: { room: Api["RoomView"] }) {
  return (
    <section class="join panel">
      <Fit arrangements={["across", "down", "across beside", "down beside"]}>
        <h1>One phone for each table</h1>
        <div class="codes">
          {wifi && (
            <figure key={`${wifi.name} ${wifi.password}`}>
              <img src={apiUrl("/room/wifi.svg")} alt={`QR code for the Wi-Fi ${wifi.name}`} />
              <figcaption>
                First join the Wi-Fi <ToType text={wifi.name} /> with the password{" "}
                <ToType text={wifi.password} />
              </figcaption>
            </figure>
          )}
          <figure>
            <img src={apiUrl("/room/address.svg")} alt={`QR code for ${address}`} />
            <figcaption>
              {wifi ? "Then" : "Join the club’s Wi-Fi, then"} scan this or your table’s card, or
              open <ToType text={address.replace("http://", "")} />
            </figcaption>
          </figure>
        </div>
      </Fit>
    </section>
  );
}
