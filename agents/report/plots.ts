import { html } from "hono/html";
import { accuracyOf, type DomainReport, type Slice } from "./report.js";
import { interval, percent, spelt, whole } from "./words.js";

/** Every value put into an `html` template is escaped, unless it is itself such a template. */
export type Markup = ReturnType<typeof html>;

/** One row for each slice: a dot at its case accuracy, on a line over the interval. */
export function accuracyPlot(slices: readonly Slice[]): Markup {
  const row = (slice: Slice): Markup => {
    const figure = accuracyOf(slice);
    return html`<tr><th scope="row">${spelt(slice.name)}</th>
      <td class="plot"><div class="track">
        <i class="range" style="left:${percent(figure.low)};width:${percent(figure.high - figure.low)}"></i>
        <i class="dot" style="left:${percent(figure.value)}"></i></div></td>
      <td>${percent(figure.value)}</td><td class="quiet">${interval(figure)}</td><td class="quiet">${whole(slice.tasks)}</td></tr>`;
  };
  return html`<table><thead><tr><td></td>
    <th class="plot"><div class="axis"><span>0</span><span>100%</span></div></th>
    <th>passed</th><th>interval</th><th>tasks</th></tr></thead><tbody>${slices.map(row)}</tbody></table>`;
}

export function countPlot(counts: readonly (readonly [name: string, count: number])[], total: number): Markup {
  const row = ([name, count]: readonly [string, number]): Markup =>
    html`<tr><th scope="row">${spelt(name)}</th>
      <td class="plot"><div class="track"><i class="bar" style="width:${percent(count / total)}"></i></div></td>
      <td>${whole(count)}</td></tr>`;
  return html`<table class="counts"><tbody>${counts.map(row)}</tbody></table>`;
}

export function callsPlot({ callCounts }: DomainReport): Markup {
  const tallest = Math.max(...callCounts.map(({ passed, failed }) => passed + failed));
  const columns = callCounts.map(
    ({ from, to, passed, failed }, bin) =>
      html`<div title="${from} to ${to} calls: ${passed} passed, ${failed} failed">
        <i class="failed" style="height:${percent(failed / tallest)}"></i>
        <i class="passed" style="height:${percent(passed / tallest)}"></i>
        <span>${bin % 2 === 0 ? from : ""}</span></div>`,
  );
  return html`<p class="quiet">Episodes by their tool calls: <i class="swatch passed"></i> passed
    <i class="swatch failed"></i> failed. The tallest bar is ${whole(tallest)}.</p><div class="columns">${columns}</div>`;
}
