import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Language } from "../../../model/language.js";
import type { ReadBackView, TaskView } from "../../api.js";
import { useDesk } from "../desk.js";
import { post } from "../lib/client.js";
import { Button } from "../lib/parts.js";
import { useKeys } from "../lib/use-keys.js";
import { LANGUAGE_NAMES } from "../lib/words.js";
import { ConfirmMeaning } from "./confirm.js";

interface Props {
  readonly view: TaskView;
  readonly onConfirm: (language: Language) => void;
  readonly onEdit: () => void;
  readonly onReadBack: (view: TaskView) => void;
}

/** The notice on a task with an unconfirmed question, and the two ways to establish its meaning. */
export function UnconfirmedNotice({ view, onConfirm, onEdit, onReadBack }: Props): JSX.Element | null {
  const { checkModel } = useDesk();
  const { id, revision } = view.summary;
  const open = view.questions.filter(({ meaning }) => meaning === "unconfirmed");
  const [question] = open;
  /** The revision that is being confirmed. A change by anyone ends the walk. */
  const [walked, setWalked] = useState<number>();
  const [progress, setProgress] = useState("");
  const begin = (): void => setWalked(revision);
  const end = (): void => setWalked(undefined);
  useKeys({ m: question && begin });

  useEffect(() => {
    setProgress("");
    if (!checkModel || open.every(({ differences }) => differences)) return;
    const leaving = new AbortController();
    setProgress(`${checkModel} is reading it back…`);
    post<ReadBackView>(`tasks/${id}/read-back`, {}, leaving.signal).then(
      ({ task, unread }) => {
        setProgress(unread ? `${checkModel} could not read it back. ${unread}` : "");
        onReadBack(task);
      },
      (error) => leaving.signal.aborted || setProgress(error.message),
    );
    return () => leaving.abort();
  }, [id, revision]);

  if (!question) return null;
  return (
    <>
      <p class="notice warn unconfirmed">
        <span>
          Nobody has confirmed that the {open.map(({ language }) => LANGUAGE_NAMES[language]).join(" or ")} text means
          what the task asks. {progress}
        </span>
        <Button keys="M" onClick={begin}>
          Confirm the meaning
        </Button>
      </p>
      {walked === revision && (
        <ConfirmMeaning
          key={question.language}
          question={question}
          onConfirm={() => onConfirm(question.language)}
          onDeny={onEdit}
          onClose={end}
        />
      )}
    </>
  );
}
