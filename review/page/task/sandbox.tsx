import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TaskSummary } from "../../../store/record.js";
import type { TableView } from "../../api.js";
import { get } from "../lib/client.js";
import { Button } from "../lib/parts.js";
import { useAnswer } from "../lib/use-answer.js";
import { figure, LANGUAGE_NAMES } from "../lib/words.js";

const TYPING_PAUSE = 100;

export function Grid({ label, columns, rows }: Pick<TableView, "columns" | "rows"> & { label: string }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <section class="grid" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ cells, inKey }, row) => (
            <tr key={row} class={inKey ? "in-key" : undefined}>
              {cells.map((cell, column) => (
                <td key={column} title={cell}>
                  {inKey && column === 0 && <span class="badge good">key</span>} {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function Sandbox({ summary: { id, revision, languages } }: { summary: TaskSummary }): JSX.Element {
  const [query, setQuery] = useState({ name: "", search: "", language: String(languages[0]), starts: [0] });
  const { starts, ...chosen } = query;
  const offset = starts.at(-1) ?? 0;
  const { value: table, error } = useAnswer(
    [query, revision],
    (signal) => get<TableView>(`tasks/${id}/table`, { ...chosen, offset: String(offset) }, signal),
    TYPING_PAUSE,
  );
  const choose = (name: keyof typeof chosen) => (event: { currentTarget: { value: string } }) =>
    setQuery({ ...query, [name]: event.currentTarget.value, starts: [0] });
  if (!table) return <p class="none">{error}</p>;
  const end = offset + table.rows.length;
  return (
    <>
      <div class="toolbar">
        <select aria-label="Table" value={query.name || table.name} onChange={choose("name")}>
          {table.names.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        {languages.length > 1 && (
          <select aria-label="Language" value={query.language} onChange={choose("language")}>
            {languages.map((language) => (
              <option key={language} value={language}>
                {LANGUAGE_NAMES[language]}
              </option>
            ))}
          </select>
        )}
        <input
          type="search"
          aria-label="Find rows"
          placeholder="Find rows"
          maxLength={200}
          value={query.search}
          onInput={choose("search")}
        />
        <small>
          {table.matching === 0 ? "No rows" : `${figure(offset + 1)}–${figure(end)} of ${figure(table.matching)}`}
        </small>
        <Button
          label="Earlier rows"
          disabled={offset === 0}
          onClick={() => setQuery({ ...query, starts: starts.slice(0, -1) })}
        >
          ‹
        </Button>
        <Button
          label="Later rows"
          disabled={end >= table.matching}
          onClick={() => setQuery({ ...query, starts: [...starts, end] })}
        >
          ›
        </Button>
      </div>
      <Grid label={`The table of ${table.name}`} columns={table.columns} rows={table.rows} />
    </>
  );
}
