/** Deals a fresh set of boards, and offers its files for a dealing machine. */
import { useState } from "preact/hooks";
import { type Api, apiUrl, post, postSlowly } from "../../shared/api";
import { Field, Form } from "../../shared/Form";
import { longDate } from "../../shared/Rankings";
import { useAttempt } from "../../shared/requests";
import { useBox } from "../box/context";
import { StickNotice } from "../usb/Sticks";
import { ActionButton } from "../core/Controls";
import { Heading, Subheading } from "../core/Heading";
import { Fetch, useSaved } from "../core/live";
import { parseDecimal } from "../core/phrases";
import { href } from "../core/route";
import { boardsInWords } from "./SuspectResult";

const FILE_FORMATS: Api["DealFormat"][] = ["pbn", "dup", "bri", "dlm"];

export function DealSets() {
  const saved = useSaved();
  const [name, setName] = useState("");
  const [boards, setBoards] = useState("36");
  const deal = async () => {
    await post("/console/deal-sets", { name, boards: parseDecimal(boards, "boards") });
    saved({ text: `${name} is dealt.` });
    setName("");
  };
  return (
    <div class="narrow stack">
      <Heading back={[href("sessions"), "Sessions"]}>Deals for a dealing machine</Heading>
      <p>
        Deal a set, and give its file to the machine. On the night, choose the set under{" "}
        <b>Hand records</b>.
      </p>
      <Form attempt={useAttempt()} submit={deal} buttons={<button class="primary">Deal</button>}>
        <Field
          label="Name"
          hint="Such as the day that it is for."
          name="name"
          value={name}
          onInput={setName}
        />
        <Field label="Boards" name="boards" value={boards} onInput={setBoards} digits />
      </Form>
      <Fetch url={apiUrl("/console/deal-sets")}>
        {({ sets }) => sets.map((each) => <DealSetCard key={each.id} set={each} />)}
      </Fetch>
    </div>
  );
}

function DealSetCard({ set: { id, name, boards, used_in, locked } }: { set: Api["DealSetView"] }) {
  const saved = useSaved();
  const hardware = useBox()?.hardware;
  const [state, setState] = useState<"sent" | "removing">();
  const file = (form: Api["DealFormat"], label: string) => (
    <a
      key={form}
      class="button"
      href={apiUrl("/console/deal-sets/{deal_set}/deals.{form}", { deal_set: id, form })}
      download
    >
      {label}
    </a>
  );
  const toStick = () =>
    postSlowly("/console/deal-sets/{deal_set}/stick", null, { deal_set: id }).then(() =>
      setState("sent"),
    );
  return (
    <section class="card stack" aria-label={name}>
      <Subheading>{name}</Subheading>
      <p class="quiet">
        {used_in ? `Used for ${used_in.title}, ${longDate(used_in.date)}` : "Not used yet"}:{" "}
        {boardsInWords(boards)}.
        {locked &&
          " It has no files until every session that uses it has finished and released its deals."}
      </p>
      {state === "sent" &&
        hardware?.sticks.map(({ id, visit }) => <StickNotice key={id} visit={visit} />)}
      {!locked && (
        <div class="buttons">
          {FILE_FORMATS.filter(
            (form) => form === "pbn" || boards[boards.length - 1] === boards.length,
          ).map((form) => file(form, form.toUpperCase()))}
          {file("pdf", "Hand records (PDF)")}
          {hardware && <ActionButton run={toStick}>Put them on the USB stick</ActionButton>}
        </div>
      )}
      {state === "removing" ? (
        <div class="buttons">
          <ActionButton
            run={() =>
              post("/console/deal-sets/{deal_set}/remove", null, { deal_set: id }).then(() =>
                saved({ text: `${name} is removed.` }),
              )
            }
          >
            Yes, remove it for good
          </ActionButton>
          <button onClick={() => setState(undefined)}>Keep it</button>
        </div>
      ) : (
        <button class="link" onClick={() => setState("removing")}>
          Remove this set
        </button>
      )}
    </section>
  );
}
