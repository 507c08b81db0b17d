import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../model/errors.js";
import type { Session } from "../api.js";
import { type Decided, type Desk, DeskContext } from "./desk.js";
import { Help } from "./help.js";
import { get, post, Refused } from "./lib/client.js";
import { Button, Prompt, TextField } from "./lib/parts.js";
import { useAnswer } from "./lib/use-answer.js";
import { useKeys } from "./lib/use-keys.js";
import { useStored } from "./lib/use-stored.js";
import { classes, plainWords } from "./lib/words.js";
import { Workbench } from "./workbench.js";

const MESSAGE_MILLISECONDS = { note: 4000, refusal: 12_000 };
// Not `randomUUID`, which a page served over plain HTTP lacks.
const TAB = crypto.getRandomValues(new Uint32Array(2)).join("-");

interface Message {
  readonly text: string;
  readonly sort: keyof typeof MESSAGE_MILLISECONDS;
}

function useColourScheme(): () => void {
  const [chosen, choose] = useStored<"light" | "dark">("scheme");
  useLayoutEffect(() => document.documentElement.style.setProperty("color-scheme", chosen ?? ""), [chosen]);
  return () => {
    const opposite = matchMedia("(prefers-color-scheme: dark)").matches ? "light" : "dark";
    choose(chosen === opposite ? undefined : opposite);
  };
}

function NamePrompt(props: { name: string; onName: (name: string) => void; onClose: () => void }): JSX.Element {
  const [name, setName] = useState(props.name);
  return (
    <Prompt title="Who is reviewing?" action="Go on" onSend={() => props.onName(name.trim())} onClose={props.onClose}>
      <TextField label="Your name, for the history" value={name} onInput={setName} />
    </Prompt>
  );
}

interface Question {
  readonly concerns: readonly string[];
  readonly status: string;
  readonly answer: (goesOn: boolean) => void;
}

function ConcernPrompt({ concerns, status, answer }: Question): JSX.Element {
  const action = `${status === "approved" ? "Approve" : "Reject"} anyway`;
  return (
    <Prompt
      title="Before you decide"
      action={action}
      look="danger"
      onSend={() => answer(true)}
      onClose={() => answer(false)}
    >
      <ul class="notes">
        {concerns.map((concern, place) => (
          <li key={place}>{concern}</li>
        ))}
      </ul>
    </Prompt>
  );
}

export function App(): JSX.Element {
  const { value: session, error } = useAnswer("session", () => get<Session>("session"));
  const [lastName, storeName] = useStored<string>("reviewer");
  // A name given in another tab must not change who is deciding in this one.
  const [name, setName] = useState(lastName);
  const [question, setQuestion] = useState<Question>();
  const [dialog, setDialog] = useState<"help" | "name" | "none">();
  const [message, setMessage] = useState<Message>();
  const changes = useRef(Promise.resolve());
  const switchScheme = useColourScheme();
  useKeys({ "?": () => setDialog("help"), t: switchScheme });
  useEffect(() => {
    const timer = message && setTimeout(() => setMessage(undefined), MESSAGE_MILLISECONDS[message.sort]);
    return () => clearTimeout(timer);
  }, [message]);
  if (!session) return <p class="empty">{error}</p>;

  const reviewer = name ?? session.reviewer;
  const close = (): void => setDialog("none");
  const decide: Desk["decide"] = (path, body) =>
    post<Decided>(path, { accepted: [], reviewer, ...body }).catch(async (error) => {
      if (!(error instanceof Refused && error.concerns)) throw error;
      const { concerns } = error;
      const goesOn = await new Promise((answer) => setQuestion({ concerns, status: body.status, answer }));
      setQuestion(undefined);
      return goesOn ? decide(path, { ...body, accepted: concerns }) : undefined;
    });
  const desk: Desk = {
    ...session,
    reviewer,
    tab: TAB,
    plain: plainWords(session.forms),
    decide,
    say: (text) => setMessage({ text, sort: "note" }),
    attempt(change) {
      if (!reviewer) return setDialog("name");
      changes.current = changes.current
        .then(change)
        .catch((refusal) => setMessage({ text: desk.plain(messageOf(refusal)), sort: "refusal" }));
    },
  };
  const rename = (given: string): void => {
    setName(given);
    storeName(given);
    close();
  };
  return (
    <DeskContext.Provider value={desk}>
      <Workbench>
        <Button look="quiet" onClick={() => setDialog("name")}>
          <span class="clip">{reviewer || "Give your name"}</span>
        </Button>
        <Button look="quiet" label="Switch between light and dark" onClick={switchScheme}>
          <span class="half-moon" />
        </Button>
        <Button look="quiet" keys="?" onClick={() => setDialog("help")}>
          Keys
        </Button>
      </Workbench>
      <div role="status">{message && <p class={classes("message", message.sort)}>{message.text}</p>}</div>
      {question && <ConcernPrompt {...question} />}
      {dialog === "help" && <Help onClose={close} />}
      {(dialog === "name" || (!dialog && !reviewer)) && <NamePrompt name={reviewer} onName={rename} onClose={close} />}
    </DeskContext.Provider>
  );
}
