/** The heading and the tabs of the treasurer's pages. */
import type { ComponentChildren } from "preact";
import { Heading } from "../core/Heading";
import { href } from "../core/route";
import { Tabs } from "../core/Tabs";

const TABS: [string, string][] = [
  [href("money", "report"), "Report"],
  [href("money", "balances"), "Balances"],
  [href("money", "national"), "National charges"],
];

interface Props {
  page: "report" | "balances" | "national";
  actions?: ComponentChildren;
}

export function MoneyHeading({ page, actions }: Props) {
  return (
    <div class="money-heading stack">
      <Heading actions={actions}>Money</Heading>
      <Tabs label="Money" tabs={TABS} current={href("money", page)} />
    </div>
  );
}
