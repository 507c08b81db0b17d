import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { AuditName } from "../../../store/audits.js";
import type { Audit } from "../../audit.js";
import { filtersOf } from "../../audit-words.js";
import { faultRateBound } from "../../bound.js";
import { useDesk } from "../desk.js";
import { post } from "../lib/client.js";
import { Button, Prompt } from "../lib/parts.js";
import { boundInPercent, counted, figure } from "../lib/words.js";
import type { Filter } from "./use-address.js";

/** The fewest tasks that bound the rate at 5%. */
const USUAL_SIZE = 59;

interface Props {
  readonly audit: Audit | undefined;
  readonly audits: readonly AuditName[];
  readonly filter: Filter;
  readonly onFilter: (filter: Filter) => void;
}

function DrawPrompt({ audit, filter, onFilter, onClose }: Props & { onClose: () => void }): JSX.Element {
  const { reviewer, attempt } = useDesk();
  const [size, setSize] = useState(String(USUAL_SIZE));
  const { audit: _sample, status: _status, ...narrowing } = filter;
  const [like, setLike] = useState(audit?.filter && Object.keys(narrowing).length === 0 ? audit.number : undefined);
  const draw = (): void =>
    attempt(async () => {
      const { number } = await post<Audit>("audits", { reviewer, size: Number(size), filter: narrowing, like });
      onClose();
      onFilter({ audit: String(number) });
    });
  return (
    <Prompt title="Draw an audit sample" action="Draw" onSend={draw} onClose={onClose}>
      <p>
        It is drawn from the pending tasks that match the filters, in proportion to each domain, level or length, and
        difficulty. A task that you reject or edit counts as a fault.
      </p>
      <label class="field">
        Tasks to read
        <input
          type="number"
          required
          min={1}
          max={10_000}
          value={size}
          onInput={(event) => setSize(event.currentTarget.value)}
        />
      </label>
      {audit?.filter && (
        <label class="field">
          Filters
          <select value={like ?? ""} onChange={(event) => setLike(Number(event.currentTarget.value) || undefined)}>
            <option value={audit.number}>
              Those of sample {audit.number}: {filtersOf(audit)}
            </option>
            <option value="">
              Those of the queue:{" "}
              {Object.entries(narrowing)
                .map(([name, value]) => `${name} ${value}`)
                .join(", ") || "no filter"}
            </option>
          </select>
        </label>
      )}
      <p>
        If none has a fault, the fault rate is at most <b>{boundInPercent(faultRateBound(0, Number(size)))}</b>, with
        95% confidence.
      </p>
    </Prompt>
  );
}

export function AuditPanel(props: Props): JSX.Element {
  const { audit, audits, filter, onFilter } = props;
  const isNarrowed = filter.audit || filter.population;
  const [drawing, setDrawing] = useState(false);
  return (
    <section class="audit" aria-label="Audit">
      {audit && audits.length > 1 && (
        <select
          aria-label="Sample"
          value={audit.number}
          onChange={(event) => onFilter({ audit: event.currentTarget.value })}
        >
          {audits.map(({ number, who }) => (
            <option key={number} value={number}>
              Sample {number}, by {who}
            </option>
          ))}
        </select>
      )}
      {audit && (
        <p>
          <b>{audit.judged > 0 ? `Fault rate at most ${boundInPercent(audit.bound)}` : "Audit sample drawn"}</b>
          <small>
            {figure(audit.judged)} of {figure(audit.size)} judged, {counted(audit.faults, "fault")}. A 95% bound for{" "}
            {audit.filter ? (
              <a href={`#population=${audit.number}`}>{counted(audit.population, "task")}</a>
            ) : (
              counted(audit.population, "task")
            )}{" "}
            ({filtersOf(audit)}), drawn by {audit.who}.{audit.judged < audit.size && " It holds once all are judged."}
          </small>
        </p>
      )}
      {audit && (
        <Button onClick={() => onFilter(isNarrowed ? { status: "pending" } : { audit: String(audit.number) })}>
          {isNarrowed ? "Whole queue" : "Show sample"}
        </Button>
      )}
      <Button onClick={() => setDrawing(true)}>{audit ? "Draw again" : "Draw an audit sample"}</Button>
      {drawing && <DrawPrompt {...props} onClose={() => setDrawing(false)} />}
    </section>
  );
}
