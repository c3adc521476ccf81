/** Shows every shared component of the console, for developers. Its address is `#/components`. */
import { Download, Plus, Trash2, Trophy } from "lucide-preact";
import { Problem } from "../../shared/api";
import { Field, Form } from "../../shared/Form";
import { useAttempt } from "../../shared/requests";
import { ActionButton, Cancel, Checkbox, Choice, Select } from "../core/Controls";
import { type Column, DataTable } from "../core/DataTable";
import { useDraft } from "../core/drafts";
import { Heading, Subheading } from "../core/Heading";
import { useSaved } from "../core/live";
import { Progress } from "../core/Progress";
import { href } from "../core/route";
import { Empty, Failed } from "../core/States";
import { Tabs } from "../core/Tabs";
import { Task, Tasks } from "../core/Tasks";
import { Why } from "../core/Why";

const PLAYERS = [
  { name: "Alun Brindley", town: "Cwmderw", nights: 41 },
  { name: "Beti Cartwright", town: "Aberlas", nights: 8 },
  { name: "Carys Dunmore", town: "Llanfelin", nights: 126 },
];

const COLUMNS: Column<(typeof PLAYERS)[number]>[] = [
  { title: "Name", cell: (row) => row.name, sortBy: (row) => row.name, total: "Total" },
  { title: "Town", cell: (row) => row.town, sortBy: (row) => row.town, wide: true },
  {
    title: "Nights",
    cell: (row) => row.nights,
    sortBy: (row) => row.nights,
    total: PLAYERS.reduce((sum, row) => sum + row.nights, 0),
    number: true,
    greatestFirst: true,
  },
];

export function Components() {
  const saved = useSaved();
  const toast = () =>
    Promise.resolve(saved({ text: "This is a toast.", undo: () => Promise.resolve() }));
  return (
    <>
      <Heading
        back={[href(), "Tonight"]}
        about="Heading, with its line, its main action and its menu. Nothing here changes the club’s data."
        actions={
          <ActionButton primary run={toast}>
            <Plus /> Main action
          </ActionButton>
        }
        menu={
          <>
            <a href={href("components")}>
              <Download /> A rare action
            </a>
            <ActionButton danger run={toast}>
              <Trash2 /> A dangerous one
            </ActionButton>
          </>
        }
      >
        Components
      </Heading>
      <Tabs
        label="Tabs"
        tabs={[
          [href("components"), "This tab"],
          [href("components", "other"), "Another"],
        ]}
        current={href("components")}
      />
      <div class="columns even">
        <div class="stack">
          <SampleForm />
          <Subheading>DataTable</Subheading>
          <DataTable
            label="Players"
            rows={PLAYERS}
            columns={COLUMNS}
            rowKey={(row) => row.name}
            summary={(row) => row.town}
          />
          <Progress doing="Progress" share={0.4} />
          <Progress doing="Progress with nothing to count" />
        </div>
        <div class="stack">
          <Tasks title="Tasks">
            <Task kind="urgent" actions={<ActionButton run={toast}>Dealt with</ActionButton>}>
              Something is urgent.
            </Task>
            <Task>Something needs seeing to.</Task>
            <Task kind="info">Something is worth knowing.</Task>
            <Task kind="todo">A step is still to do.</Task>
            <Task kind="done">A step is done.</Task>
          </Tasks>
          <p class="notice good">A notice can be good,</p>
          <p class="notice">or a warning,</p>
          <p class="notice bad">or bad.</p>
          <p>
            <span class="badge">Badge</span> <span class="badge warn">Warning</span>{" "}
            <span class="badge bad">Bad</span> <span class="badge plain">Plain</span>
          </p>
          <Empty icon={Trophy} title="Empty">
            This says what would be here, and how to add it.
          </Empty>
          <Failed problem={new Problem("Failed says why nothing could be loaded.")} retry={toast} />
        </div>
      </div>
    </>
  );
}

function SampleForm() {
  const [name, setName] = useDraft("name", "");
  const [seat, setSeat] = useDraft("seat", "North");
  const [guest, setGuest] = useDraft("guest", false);
  const refuse = () => Promise.reject(new Problem("An error goes beside its cause.", 422, "name"));
  const seats = { options: ["North", "East", "South", "West"], value: seat, onChoose: setSeat };
  const buttons = (
    <>
      <button>Show an error</button>
      <Cancel to={href()} />
    </>
  );
  return (
    <section class="card stack">
      <Subheading>Form</Subheading>
      <Form attempt={useAttempt()} submit={refuse} buttons={buttons} minor>
        <Field label="Field" hint="It keeps a draft." name="name" value={name} onInput={setName} />
        <Choice label="Choice" {...seats} />
        <Select label="Select" {...seats} />
        <Checkbox label="Checkbox" on={guest} onChange={setGuest} />
        <Why manual="screens.html">An explanation waits here until it is asked for.</Why>
      </Form>
    </section>
  );
}
