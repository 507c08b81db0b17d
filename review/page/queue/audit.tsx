import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Audit } from "../../audit.js";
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
  readonly filter: Filter;
  readonly onFilter: (filter: Filter) => void;
}

function DrawPrompt({ filter, onFilter, onClose }: Props & { onClose: () => void }): JSX.Element {
  const { reviewer, attempt } = useDesk();
  const [size, setSize] = useState(String(USUAL_SIZE));
  const draw = (): void =>
    attempt(async () => {
      const { audit: _earlier, ...population } = filter;
      const { number } = await post<Audit>("audits", { reviewer, size: Number(size), filter: population });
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
      <p>
        If none has a fault, the fault rate is at most <b>{boundInPercent(faultRateBound(0, Number(size)))}</b>, with
        95% confidence.
      </p>
    </Prompt>
  );
}

export function AuditPanel(props: Props): JSX.Element {
  const { audit, filter, onFilter } = props;
  const [drawing, setDrawing] = useState(false);
  return (
    <section class="audit" aria-label="Audit">
      {audit && (
        <p>
          <b>{audit.judged > 0 ? `Fault rate at most ${boundInPercent(audit.bound)}` : "Audit sample drawn"}</b>
          <small>
            {figure(audit.judged)} of {figure(audit.size)} judged, {counted(audit.faults, "fault")}. A 95% bound for{" "}
            {counted(audit.population, "task")}.
          </small>
        </p>
      )}
      {audit && (
        <Button onClick={() => onFilter(filter.audit ? { status: "pending" } : { audit: String(audit.number) })}>
          {filter.audit ? "Whole queue" : "Show sample"}
        </Button>
      )}
      <Button onClick={() => setDrawing(true)}>{audit ? "Draw again" : "Draw an audit sample"}</Button>
      {drawing && <DrawPrompt {...props} onClose={() => setDrawing(false)} />}
    </section>
  );
}
