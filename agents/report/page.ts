import { html, raw } from "hono/html";
import { accuracyPlot, callsPlot, countPlot, type Markup } from "./plots.js";
import type { CaseReport, DomainReport, Report } from "./report.js";
import { STYLE } from "./style.js";
import { effortRows, endingsOf, interval, percent, spelt, whole } from "./words.js";

const CASES_SHOWN = 500;
const CHECKS_SHOWN = 7;
const KINDS_SHOWN = 8;

function failuresPanel({ failed, causes, failedChecks }: DomainReport): Markup {
  if (failed === 0) return html`<h3>Failures</h3><p class="quiet">No episode failed.</p>`;
  return html`<h3>Why ${whole(failed)} failed <span class="quiet">(an episode may have several causes)</span></h3>
    ${countPlot(Object.entries(causes), failed)}
    <h3>The checks that failed most</h3>${countPlot(Object.entries(failedChecks).slice(0, CHECKS_SHOWN), failed)}`;
}

function effortPanel(domain: DomainReport, maxCalls: number): Markup {
  const rows = effortRows(domain).map(
    ([label, ...figures]) => html`<tr><th scope="row">${label}</th>${figures.map((it) => html`<td>${it}</td>`)}</tr>`,
  );
  return html`<h3>Effort for one episode</h3>${callsPlot(domain)}
    <table><thead><tr><td></td><th>mean</th><th>median</th><th>most</th></tr></thead><tbody>${rows}</tbody></table>
    <p class="quiet">${endingsOf(domain, maxCalls)}</p>`;
}

function kindsPanel({ byKind }: DomainReport): Markup {
  const rest = byKind.slice(KINDS_SHOWN);
  return html`<h3>By constraint kind, the hardest first</h3>${accuracyPlot(byKind.slice(0, KINDS_SHOWN))}
    ${rest.length > 0 && html`<details><summary class="quiet">${rest.length} more</summary>${accuracyPlot(rest)}</details>`}`;
}

function domainSection(domain: DomainReport, maxCalls: number): Markup {
  const figures = Object.entries(domain.metrics)
    .reverse()
    .map(
      ([name, figure]) =>
        html`<div class="card">${spelt(name)}<b>${percent(figure.value)}</b><span class="quiet">${interval(figure)}</span></div>`,
    );
  const sort = domain.byGroup[0]?.name.replace(/\d+$/, "");
  return html`<section><h2>${domain.name}
      <small class="quiet">tasks: ${whole(domain.tasks)}, episodes: ${whole(domain.episodes)}</small></h2>
    <div class="figures">${figures}</div>
    <div class="panels">
      <div class="card"><h3>By ${sort} and language</h3>${accuracyPlot([...domain.byGroup, ...domain.byLanguage])}
        ${domain.gaps && html`<h3>Episodes by their gap to the optimum</h3>${countPlot(Object.entries(domain.gaps), domain.episodes)}`}</div>
      <div class="card">${kindsPanel(domain)}</div></div>
    <div class="panels">
      <div class="card">${failuresPanel(domain)}</div><div class="card">${effortPanel(domain, maxCalls)}</div></div>
  </section>`;
}

function caseEntry({ id, runs, passes, causes, example }: CaseReport): Markup {
  const link = `./${example?.trajectory.split("/").map(encodeURIComponent).join("/")}`;
  return html`<details class="case"><summary><code>${id}</code> passed ${passes} of ${runs}
      <span class="quiet">${causes.map(spelt).join(", ")}</span></summary>
    <blockquote>${example?.question}</blockquote>
    <ul>${example?.failures.map(({ check, message }) => html`<li><code>${check}</code> ${message}</li>`)}</ul>
    <p><a href="${link}">The trajectory of this run</a></p></details>`;
}

function failedCases({ tasks }: Report): Markup | false {
  const failed = tasks.filter(({ example }) => example).sort((a, b) => a.passes / a.runs - b.passes / b.runs);
  const more = failed.length - CASES_SHOWN;
  return (
    failed.length > 0 &&
    html`<section><h2>Failed tasks <small class="quiet">These messages give keys away.</small></h2>
      <div class="card">${failed.slice(0, CASES_SHOWN).map(caseEntry)}</div>
      ${more > 0 && html`<p class="quiet">${whole(more)} more are in report.json.</p>`}</section>`
  );
}

function warnings({ changes, left, unavailable, invalid: [first, ...others] }: Report): (Markup | false | undefined)[] {
  return [
    ...changes.map((change) => html`<p class="card warning"><b>Not as asked.</b> ${change}</p>`),
    left > 0 &&
      html`<p class="card warning"><b>The server failed, so this run is not finished.</b>
        Episodes left, which count in no figure: ${whole(left)}. ${unavailable}</p>`,
    first &&
      html`<p class="card warning"><b>Tasks that could not be read: ${whole(others.length + 1)}.</b>
        The first is ${first.id}: ${first.cause}</p>`,
  ];
}

/** One file with no script, which loads nothing else. */
export function reportPage(report: Report): string {
  const { model, rules, runs, maxCalls, summary, domains } = report;
  return String(html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${model}: planforge report</title><style>${raw(STYLE)}</style></head>
<body><header><h1>${model}</h1>
  <p>Passed ${whole(summary.passed)} of ${whole(summary.episodes)} episodes under the ${rules} rules.
    ${summary.accuracy !== null && html`Case accuracy, averaged over domains: <b>${percent(summary.accuracy)}</b>.`}</p>
  <p class="quiet">Runs for each task and language: ${runs}. Intervals are at 95%, over tasks.</p>
  ${warnings(report)}</header>
<main>${domains.map((domain) => domainSection(domain, maxCalls))}${failedCases(report)}</main></body></html>
`);
}
