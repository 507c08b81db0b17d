import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../model/errors.js";
import type { Session } from "../api.js";
import { type Desk, DeskContext } from "./desk.js";
import { Help } from "./help.js";
import { get } from "./lib/client.js";
import { Button, Prompt, TextField } from "./lib/parts.js";
import { useAnswer } from "./lib/use-answer.js";
import { useKeys } from "./lib/use-keys.js";
import { useStored } from "./lib/use-stored.js";
import { classes } from "./lib/words.js";
import { Workbench } from "./workbench.js";

const MESSAGE_MILLISECONDS = { note: 4000, refusal: 12_000 };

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

export function App(): JSX.Element {
  const { value: session, error } = useAnswer("session", () => get<Session>("session"));
  const [name, setName] = useStored<string>("reviewer");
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
  const desk: Desk = {
    ...session,
    reviewer,
    say: (text) => setMessage({ text, sort: "note" }),
    attempt(change) {
      if (!reviewer) return setDialog("name");
      changes.current = changes.current
        .then(change)
        .catch((refusal) => setMessage({ text: messageOf(refusal), sort: "refusal" }));
    },
  };
  const rename = (given: string): void => {
    setName(given);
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
      {dialog === "help" && <Help onClose={close} />}
      {(dialog === "name" || (!dialog && !reviewer)) && <NamePrompt name={reviewer} onName={rename} onClose={close} />}
    </DeskContext.Provider>
  );
}
