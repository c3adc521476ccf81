/** Shows the QR codes with which players join the Wi-Fi and open the table client. */
import { type Api, apiUrl } from "../shared/api";

export function JoinInstructions({ room: { wifi, address } }: { room: Api["RoomView"] }) {
  return (
    <section class="join">
      <h1>One phone for each table</h1>
      <div>
        {wifi && (
          <figure key={`${wifi.name} ${wifi.password}`}>
            <img src={apiUrl("/room/wifi.svg")} alt={`QR code for the Wi-Fi ${wifi.name}`} />
            <figcaption>
              First join the Wi-Fi <b>{wifi.name}</b> with the password <b>{wifi.password}</b>
            </figcaption>
          </figure>
        )}
        <figure>
          <img src={apiUrl("/room/address.svg")} alt={`QR code for ${address}`} />
          <figcaption>
            {wifi ? "Then" : "Join the club’s Wi-Fi, then"} scan this or your table’s card, or open{" "}
            <b>{address.replace("http://", "")}</b>
          </figcaption>
        </figure>
      </div>
    </section>
  );
}
