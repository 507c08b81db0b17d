export const STYLE = `
:root { color-scheme: light dark; --ink: #1c2330; --quiet: #5b6575; --line: #dde1e8; --page: #f5f6f8; --card: #fff;
  --good: #2563b8; --bad: #c8551b; }
@media (prefers-color-scheme: dark) { :root { --ink: #e6e9ef; --quiet: #9aa4b5; --line: #333b49; --page: #14181f;
  --card: #1c222c; --good: #6ea8f7; --bad: #f0925c; } }
* { box-sizing: border-box; }
body { margin: 0 auto; max-width: 76rem; padding: 2rem 1.25rem; background: var(--page); color: var(--ink);
  font: 15px/1.45 system-ui, sans-serif; font-variant-numeric: tabular-nums; }
h1 { margin: 0; font-size: 1.8rem; overflow-wrap: anywhere; }
h2 { margin: 2.2rem 0 .7rem; font-size: 1.3rem; }
h2::first-letter { text-transform: uppercase; }
h2 small { font-size: .9rem; font-weight: 400; }
h3 span { font-weight: 400; }
h3 { margin: 0 0 .4rem; font-size: 1rem; }
* + h3 { margin-top: 1.1rem; }
p { margin: .3rem 0; }
a { color: var(--good); }
.quiet, thead { color: var(--quiet); font-size: .85rem; }
.card { padding: .9rem 1.1rem; min-width: 0; background: var(--card); border: 1px solid var(--line); border-radius: 8px; }
.warning { margin-top: 1rem; border-left: 4px solid var(--bad); overflow-wrap: anywhere; }
.figures, .panels { display: grid; gap: .8rem; margin-bottom: .8rem; }
.figures { grid-template-columns: repeat(auto-fit, minmax(11rem, 1fr)); }
.figures b { display: block; font-size: 1.8rem; line-height: 1.2; }
.panels { grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr)); }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .15rem 0 .15rem .7rem; font-weight: 400; text-align: right; white-space: nowrap; }
th[scope=row] { padding-left: 0; text-align: left; white-space: normal; }
.counts { table-layout: fixed; }
.counts th { width: 54%; }
.counts .plot { width: 36%; }
.plot { width: 28%; padding: 0 .4rem 0 1rem; }
.axis { display: flex; justify-content: space-between; }
.track { position: relative; height: 1.5rem; border: solid var(--line); border-width: 0 1px;
  background: linear-gradient(var(--line), var(--line)) center / 1px 100% no-repeat; }
.track i { position: absolute; top: 50%; transform: translateY(-50%); }
.range { height: 4px; border-radius: 2px; background: var(--good); opacity: .4; }
.dot { width: 10px; height: 10px; margin-left: -5px; border-radius: 50%; background: var(--good); }
.bar { left: 0; height: 12px; background: var(--bad); }
.passed { background: var(--good); }
.failed { background: var(--bad); }
.swatch { display: inline-block; width: .65em; height: .65em; }
.columns { display: flex; gap: 2px; height: 6.5rem; margin: .5rem 0 1.8rem; border-bottom: 1px solid var(--quiet); }
.columns div { position: relative; flex: 1; max-width: 4rem; display: flex; flex-direction: column; justify-content: end; }
.columns span { position: absolute; top: 100%; color: var(--quiet); font-size: .8rem; }
summary { cursor: pointer; }
.case { padding: .35rem 0; border-top: 1px solid var(--line); overflow-wrap: anywhere; }
.case:first-child { border-top: 0; }
blockquote { margin: .5rem 0; padding-left: .8rem; border-left: 3px solid var(--line); white-space: pre-wrap; }
@media (max-width: 40rem) { td.quiet, thead th:nth-child(n+4) { display: none; } th[scope=row] { overflow-wrap: anywhere; } }
`;
