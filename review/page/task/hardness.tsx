import type { JSX } from "preact";
import { describeHardness, type Hardness } from "../../../model/hardness.js";
import { Card } from "../lib/parts.js";

export function HardnessCard({ hardness }: { hardness: Hardness }): JSX.Element {
  return (
    <Card title="Hardness" name="hardness" aside="counted from the task">
      <dl>
        {describeHardness(hardness).map(({ figure, name, meaning }) => {
          const [base, power] = figure.split("^");
          return (
            <div key={name}>
              <dt>
                {base}
                <sup>{power}</sup>
              </dt>
              <dd>
                {name} <small>{meaning}</small>
              </dd>
            </div>
          );
        })}
      </dl>
    </Card>
  );
}
