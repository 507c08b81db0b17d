import type { JSX } from "preact";
import type { Mistake } from "../../../model/domain.js";
import type { Parameter, Parameters } from "../../../model/request.js";
import type { Form } from "../../api.js";
import { Button } from "../lib/parts.js";
import { classes, titled } from "../lib/words.js";
import { parametersOf, type Typed, type TypedConstraint, type TypedRequest } from "./typed-request.js";

const HINTS: Partial<Record<Parameter["type"], string>> = {
  clock: "08:30",
  date: "2026-05-03",
  texts: "one; another",
  integers: "1; 2",
};

interface FieldsProps {
  readonly parameters: Parameters;
  readonly fields: Typed;
  readonly mistakes: readonly Mistake[];
  readonly onFields: (fields: Typed) => void;
}

function Fields({ parameters, fields, mistakes, onFields }: FieldsProps): JSX.Element {
  return (
    <div class="fields">
      {Object.entries(parameters).map(([name, { type, description, choices, optional }]) => {
        const shared = {
          value: fields[name] ?? "",
          "aria-invalid": mistakes.some(({ path }) => path.at(-1) === name),
          onInput: (event: { currentTarget: { value: string } }) =>
            onFields({ ...fields, [name]: event.currentTarget.value }),
        };
        return (
          // biome-ignore lint/a11y/noLabelWithoutControl: it holds a select or an input
          <label key={name} class={classes("field", choices ? "choice" : type)} title={description}>
            <span>{titled(name)}</span>
            {choices ? (
              <select {...shared}>
                <option value="">{optional ? "(not set)" : ""}</option>
                {choices.map((choice) => (
                  <option key={choice} value={choice}>
                    {choice.replaceAll("_", " ")}
                  </option>
                ))}
              </select>
            ) : (
              <input
                {...shared}
                size={Math.min((shared.value || HINTS[type] || "000").length + 1, 30)}
                maxLength={500}
                placeholder={HINTS[type]}
              />
            )}
          </label>
        );
      })}
    </div>
  );
}

interface Props {
  readonly form: Form;
  readonly request: TypedRequest;
  readonly mistakes: readonly Mistake[];
  readonly onRequest: (request: TypedRequest) => void;
}

export function RequestForm({ form, request, mistakes, onRequest }: Props): JSX.Element {
  const { skeleton, constraints } = request;
  const setConstraints = (changed: readonly TypedConstraint[]): void => onRequest({ skeleton, constraints: changed });
  const add = (select: HTMLSelectElement): void => {
    const item = constraints.findLast(({ fields }) => fields.item)?.fields.item ?? "1";
    setConstraints([...constraints, { kind: select.value, fields: { item }, stored: {} }]);
  };
  return (
    <div class="request">
      <Fields
        parameters={form.skeleton}
        fields={skeleton}
        mistakes={mistakes.filter(({ path }) => path[0] === "skeleton")}
        onFields={(fields) => onRequest({ skeleton: fields, constraints })}
      />
      <ol>
        {constraints.map((constraint, place) => {
          const { kind, fields } = constraint;
          const own = mistakes.filter(({ path }) => path[0] === "constraints" && path[1] === place);
          return (
            <li
              key={place}
              class={classes(
                own.length > 0 && "mistaken",
                !!fields.item && fields.item === constraints[place - 1]?.fields.item && "same-item",
              )}
              data-kind={kind}
            >
              <b title={form.kinds.find((known) => known.kind === kind)?.summary}>{titled(kind)}</b>
              <Fields
                parameters={parametersOf(form, kind)}
                fields={fields}
                mistakes={own}
                onFields={(changed) => setConstraints(constraints.with(place, { ...constraint, fields: changed }))}
              />
              <Button
                look="quiet"
                label={`Remove constraint ${place + 1}, ${titled(kind)}`}
                onClick={() => setConstraints(constraints.toSpliced(place, 1))}
              >
                ✕
              </Button>
            </li>
          );
        })}
      </ol>
      <form
        class="toolbar"
        onSubmit={(event) => {
          event.preventDefault();
          add(event.currentTarget.elements[0] as HTMLSelectElement);
        }}
      >
        <select aria-label="Kind of constraint to add" required>
          <option value="">Choose a kind of constraint…</option>
          {form.kinds.map(({ kind, summary }) => (
            <option key={kind} value={kind}>
              {titled(kind)}: {summary}
            </option>
          ))}
        </select>
        <Button submit>Add</Button>
      </form>
    </div>
  );
}
