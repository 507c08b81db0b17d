import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { distinct, sumOf } from "../../../model/collections.js";
import { DIFFICULTIES } from "../../../model/task.js";
import type { Tally } from "../../../store/queue.js";
import { useKeys } from "../lib/use-keys.js";
import { figure, groupName, titled } from "../lib/words.js";
import type { Filter } from "./use-address.js";

interface Props {
  readonly tallies: readonly Tally[];
  readonly filter: Filter;
  readonly onFilter: (filter: Filter) => void;
}

/** The whole workspace by status. Each count is also the filter for that status. */
export function Progress({ tallies, filter, onFilter }: Props): JSX.Element {
  const countOf = (status?: string): number =>
    sumOf(tallies, (tally) => (!status || tally.status === status ? tally.count : 0));
  const decided = countOf() - countOf("pending");
  return (
    <div class="progress">
      <p>
        <b>{figure(decided)}</b> of {figure(countOf())} decided
      </p>
      <div class="bar" aria-hidden="true">
        {["approved", "rejected", "pending"].map((status) => (
          <span key={status} class={status} style={{ flexGrow: countOf(status) }} />
        ))}
      </div>
      <div class="statuses">
        {["pending", "approved", "rejected"].map((status) => (
          <button
            key={status}
            type="button"
            aria-pressed={filter.status === status}
            onClick={() => onFilter({ ...filter, status: filter.status === status ? undefined : status })}
          >
            <b>{figure(countOf(status))}</b> {titled(status)}
          </button>
        ))}
      </div>
    </div>
  );
}

export function Filters({ tallies, filter, onFilter }: Props): JSX.Element {
  const search = useRef<HTMLInputElement>(null);
  useKeys({ "/": () => search.current?.select() });
  const named = (values: readonly string[], nameOf = titled): string[][] =>
    distinct(values).map((value) => [value, nameOf(value)]);
  const groups = tallies.filter(({ domain }) => !filter.domain || domain === filter.domain).map(({ group }) => group);
  const flagged = figure(sumOf(tallies, (tally) => tally.flagged));
  const menus = [
    ["domain", "Domain", named(tallies.map(({ domain }) => domain).sort())],
    ["group", "Level or days", named(groups.sort(), groupName)],
    ["difficulty", "Difficulty", named(DIFFICULTIES)],
    [
      "flagged",
      "Flag",
      named(["true", "false"], (value) => (value === "true" ? `Flagged (${flagged})` : "Not flagged")),
    ],
  ] as const;
  return (
    <div class="filters">
      <input
        ref={search}
        type="search"
        aria-label="Search"
        placeholder="Search words, names or an id"
        maxLength={500}
        value={filter.search ?? ""}
        onInput={(event) => onFilter({ ...filter, search: event.currentTarget.value })}
        onKeyDown={(event) =>
          ["Enter", "Escape"].includes(event.key) && !event.isComposing && event.currentTarget.blur()
        }
      />
      {menus.map(([name, label, options]) => (
        <select
          key={name}
          aria-label={label}
          class={filter[name] ? "set" : undefined}
          value={filter[name] ?? ""}
          onChange={(event) =>
            onFilter({ ...filter, ...(name === "domain" && { group: "" }), [name]: event.currentTarget.value })
          }
        >
          <option value="">{filter[name] ? "Any" : label}</option>
          {options.map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      ))}
    </div>
  );
}
