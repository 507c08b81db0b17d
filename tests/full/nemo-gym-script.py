"""Starts the example's servers as NeMo Gym's launcher does, but without Ray, and has its agent play the given rows."""

import json
import os
import subprocess
import sys
import time

import requests
from nemo_gym import PARENT_DIR
from nemo_gym.global_config import GlobalConfigDictParser, GlobalConfigDictParserConfig
from nemo_gym.reward_profile import compute_aggregate_metrics
from omegaconf import OmegaConf

examples, export, model_port = sys.argv[1:]
model = {"responses_api_models": {"scripted": {"entrypoint": "app.py", "port": int(model_port)}}}
given = OmegaConf.merge(OmegaConf.load(f"{examples}/nemo_gym.yaml"), {"planforge_export": export, "policy_model": model})
config = GlobalConfigDictParser().parse(
    GlobalConfigDictParserConfig(initial_global_config_dict=given, skip_load_from_cli=True, skip_load_from_dotenv=True)
)
servers = {
    "planforge": (examples, "resources_servers", "planforge"),
    "planforge_agent": (PARENT_DIR, "responses_api_agents", "simple_agent"),
}
urls, processes = {}, []
try:
    for name, (root, sort, folder) in servers.items():
        env = os.environ | {"NEMO_GYM_CONFIG_DICT": OmegaConf.to_yaml(config), "NEMO_GYM_CONFIG_PATH": name}
        command = [sys.executable, f"{root}/{sort}/{folder}/app.py"]
        processes.append(subprocess.Popen(command, env=env, stdout=sys.stderr))
        urls[name] = "http://{host}:{port}".format(**config[name][sort][folder])
    for url, process in zip(urls.values(), processes):
        while True:
            assert process.poll() is None, f"The server for {url} has ended."
            try:
                requests.get(url)
                break
            except requests.ConnectionError:
                time.sleep(0.2)

    def ask(route, body):
        reply = requests.post(f"{urls['planforge_agent']}/{route}", json=body, timeout=120)
        assert reply.ok, reply.text
        return reply.json()

    rollouts = [
        {key: value for key, value in ask("run", row).items() if not key.startswith("response")}
        | {"_ng_task_index": place // 2, "_ng_rollout_index": place % 2}
        for place, row in enumerate(json.load(sys.stdin))
    ]
    ours = ask("aggregate_metrics", {"verify_responses": rollouts})
    print(json.dumps({"rollouts": rollouts, "ours": ours, "theirs": compute_aggregate_metrics(rollouts).model_dump()}))
finally:
    for process in processes:
        process.terminate()
