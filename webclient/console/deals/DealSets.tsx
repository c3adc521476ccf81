/** Deals a fresh set of boards, and offers its files for a dealing machine. */
import { Shuffle, Spade, Usb } from "lucide-preact";
import { useState } from "preact/hooks";
import { type Api, apiUrl, post, postSlowly } from "../../shared/api";
import { Field, Form } from "../../shared/Form";
import { labelled } from "../../shared/language/labels";
import { t, tContext } from "../../shared/language/translate";
import { fullDate } from "../../shared/language/dates";
import { useAttempt } from "../../shared/requests";
import { spans } from "../../shared/words";
import { useBox } from "../box/context";
import { ActionButton } from "../core/Controls";
import { type Column, DataTable } from "../core/DataTable";
import { useDraft } from "../core/drafts";
import { Heading } from "../core/Heading";
import { Fetch, useSaved } from "../core/live";
import { parseDecimal } from "../core/wording/phrases";
import { Empty } from "../core/States";
import { StickNotice } from "../usb/Sticks";
import "./deals.css";
import { boardsLabel } from "../core/wording/numberedPhrases";

type DealSet = Api["DealSetView"];

const MACHINE_FORMATS: Api["DealFormat"][] = ["dup", "bri", "dlm"];

export function DealSets() {
  return (
    <>
      <Heading
        about={t(
          "Deal a set, and give its file to the machine. On the night, choose the set under Hand records.",
        )}
      >
        {t("Deals for a dealing machine")}
      </Heading>
      <NewSet />
      <Fetch url={apiUrl("/console/deal-sets")}>
        {({ sets }) =>
          sets.length ? (
            <SetTable sets={sets} />
          ) : (
            <Empty icon={Spade} title={t("No set has been dealt yet")}>
              {t("Each set will be listed here, with its files and its hand records.")}
            </Empty>
          )
        }
      </Fetch>
    </>
  );
}

function NewSet() {
  const saved = useSaved();
  const [name, setName] = useDraft("name", "");
  const [boards, setBoards] = useDraft("boards", "36");
  const deal = async () => {
    await post("/console/deal-sets", { name, boards: parseDecimal(boards, "boards") });
    setName("");
    // Translators: {name} is the name of a set of deals.
    saved({ text: t("{name} is dealt.", { name }) });
  };
  const button = (
    <button class="primary">
      <Shuffle /> {tContext("to deal cards", "Deal")}
    </button>
  );
  return (
    <div class="card new-deal-set">
      <Form attempt={useAttempt()} submit={deal} buttons={button} minor>
        <div class="pair-of-fields">
          <Field
            label={t("Name")}
            hint={t("Such as the day that it is for.")}
            name="name"
            value={name}
            onInput={setName}
          />
          <Field label={t("Boards")} name="boards" value={boards} onInput={setBoards} digits />
        </div>
      </Form>
    </div>
  );
}

const usageOf = ({ used_in }: DealSet) =>
  used_in
    ? t("Used for {title}, {date}", { title: used_in.title, date: fullDate(used_in.date) })
    : t("Not used yet");

function SetTable({ sets }: { sets: DealSet[] }) {
  const hardware = useBox()?.hardware;
  const [sent, setSent] = useState(false);
  const files = (set: DealSet) => <SetFiles set={set} onSent={() => setSent(true)} />;
  const columns: Column<DealSet>[] = [
    { title: t("Name"), cell: ({ name }) => name, sortBy: ({ name }) => name },
    { title: t("Boards"), cell: ({ boards }) => spans(boards), wide: true },
    {
      title: tContext("where it was used", "Use"),
      cell: usageOf,
      sortBy: ({ used_in }) => used_in?.date ?? "",
      wide: true,
    },
    { title: t("Files"), cell: files, wide: true },
    { title: t("Remove"), cell: (set) => <RemoveSet set={set} />, wide: true },
  ];
  return (
    <>
      {sent && hardware?.sticks.map(({ id, visit }) => <StickNotice key={id} visit={visit} />)}
      <DataTable
        label={t("Sets of deals")}
        rows={sets}
        columns={columns}
        rowKey={({ id }) => id}
        summary={(set) => (
          <>
            {labelled(usageOf(set), boardsLabel(set.boards))}. {files(set)} <RemoveSet set={set} />
          </>
        )}
      />
    </>
  );
}

function SetFiles({ set: { id, boards, locked }, onSent }: { set: DealSet; onSent: () => void }) {
  const hardware = useBox()?.hardware;
  if (locked) {
    return (
      <p>
        {t("It has no files until every session that uses it has finished and released its deals.")}
      </p>
    );
  }
  const file = (form: Api["DealFormat"], label = form.toUpperCase(), large?: boolean) => (
    <a
      key={label}
      class="button"
      href={apiUrl("/console/deal-sets/{deal_set}/deals.{form}", { deal_set: id, form, large })}
      download
    >
      {label}
    </a>
  );
  const toStick = () =>
    postSlowly("/console/deal-sets/{deal_set}/stick", null, { deal_set: id }).then(onSent);
  // A dealing machine's file can only hold boards that run from 1, with none missing.
  const suitsMachines = boards[boards.length - 1] === boards.length;
  return (
    <div class="deal-set-files">
      {file("pbn")}
      {suitsMachines && MACHINE_FORMATS.map((form) => file(form))}
      {file("pdf", t("Hand records (PDF)"))}
      {file("pdf", t("Hand records, large print (PDF)"), true)}
      {hardware && (
        <ActionButton run={toStick}>
          <Usb /> {t("Put them on the USB stick")}
        </ActionButton>
      )}
    </div>
  );
}

function RemoveSet({ set: { id, name } }: { set: DealSet }) {
  const saved = useSaved();
  const remove = async () => {
    await post("/console/deal-sets/{deal_set}/remove", null, { deal_set: id });
    saved({
      text: t("{name} is removed.", { name }),
      undo: () => post("/console/deal-sets/{deal_set}/restore", null, { deal_set: id }),
    });
  };
  return (
    <ActionButton danger run={remove}>
      {t("Remove")}
      <span class="unseen"> {name}</span>
    </ActionButton>
  );
}
