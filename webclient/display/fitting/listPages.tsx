/** Draws lists as pages of columns, as listLayout.ts has arranged them. */
import type { JSX } from "preact";
import { type Block, layOutLists } from "./listLayout";
import type { List } from "./listRows";
import { type Box, readableSize, textWidth } from "./measure";

const em = (length: number) => `${length}em`;

/** Returns the pages that the lists need in a box of that size. */
export function listPages(lists: List[], box: Box): JSX.Element[] {
  const withRows = lists.filter((each) => each.rows.length);
  const layout = withRows.length ? layOutLists(withRows, box, readableSize(), textWidth) : null;
  if (!layout) return [];
  return layout.pages.map((columns) => (
    <div class="columns" style={{ fontSize: `${layout.size}px`, height: `${box.height}px` }}>
      {columns.map(({ blocks, width, spare }) => (
        <div style={{ width: em(width) }}>
          {blocks.map((block) => (
            <ListBlock block={block} spare={spare} />
          ))}
        </div>
      ))}
    </div>
  ));
}

function ListBlock({ block, spare }: { block: Block; spare: number }) {
  const { list, headingLines, headingHeight, widths } = block.of;
  return (
    <div class="list">
      <h2 style={{ height: em(headingHeight) }}>
        <Lines class="small" lines={headingLines} /> <span class="small">{list.valueHeading}</span>
      </h2>
      <ul>
        {block.rows.map(({ row, nameLines, nameScale, noteLines, height }) => (
          <li class={row.highlighted ? "highlighted" : ""} style={{ height: em(height + spare) }}>
            <div>
              <b style={{ width: em(widths.place) }}>{row.place}</b>
              <b style={{ width: em(widths.number) }}>
                <span class={widths.place ? "small quiet" : ""}>{row.number}</span>
              </b>
              <Lines class="names" lines={nameLines} scale={nameScale} />
              <b>{row.value}</b>
            </div>
            {noteLines.length > 0 && (
              <div style={{ marginLeft: em(widths.place + widths.number) }}>
                <Lines class="small quiet" lines={noteLines} />
              </div>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Lines({ lines, scale, class: name }: { lines: string[]; scale?: number; class: string }) {
  return (
    <span class={name} style={{ fontSize: scale && em(scale) }}>
      {lines.join("\n")}
    </span>
  );
}
