"""Runs the example task with Inspect's mock model, which follows a script, and prints each sample's score."""

import json
import sys

from inspect_ai import eval
from inspect_ai.model import ModelOutput, ModelUsage, get_model

example, export, server, logs = sys.argv[1:]
sys.path.insert(0, example)
from planforge_task import planforge  # noqa: E402

scripts = json.load(sys.stdin)


def reply(messages, tools, *_):
    script = scripts.get(messages[1].text, {"calls": [], "answer": "No."})
    done = sum(message.role == "tool" for message in messages)
    if done < len(script["calls"]):
        output = ModelOutput.for_tool_call("mockllm/model", *script["calls"][done])
    else:
        output = ModelOutput.from_content("mockllm/model", script["answer"])
    # Without a count, Inspect would fetch a tokenizer.
    output.usage = ModelUsage(input_tokens=1, output_tokens=1, total_tokens=2)
    return output


model = get_model("mockllm/model", custom_outputs=reply)
[log] = eval(planforge(export, server), model=model, log_dir=logs, display="none")
if log.status != "success":
    sys.exit(log.error.traceback)
print(json.dumps({sample.id: sample.scores["reward"].value for sample in log.samples}))
