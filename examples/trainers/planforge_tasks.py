"""An endless `verifiers` taskset, whose tasks `planforge serve` makes on demand."""

from itertools import count

import httpx
import verifiers.v1 as vf
from verifiers.v1.tasksets.nemo_gym import NeMoGymData, NeMoGymTask, NeMoGymTaskConfig
from verifiers.v1.tasksets.nemo_gym.toolset import NeMoGymToolset

__all__ = ["PlanforgeTaskset"]


class PlanforgeConfig(vf.TasksetConfig):
    domain: str = "shopping"
    difficulty: str = "standard"
    first_seed: int = 0
    tools: vf.SharedToolsetConfig = vf.SharedToolsetConfig()
    task: NeMoGymTaskConfig = NeMoGymTaskConfig(resources_url="http://127.0.0.1:8765", request_timeout=600)


class PlanforgeTaskset(vf.Taskset[NeMoGymTask, PlanforgeConfig]):
    INFINITE = True

    @classmethod
    def toolsets(cls, config):
        return [NeMoGymToolset(config.tools)]

    def load(self):
        config, server = self.config, self.config.task
        for seed in count(config.first_seed):
            task = {"domain": config.domain, "difficulty": config.difficulty, "seed": seed}
            reply = httpx.get(
                f"{server.resources_url}/row", params=task, headers=server.headers, timeout=server.request_timeout
            )
            if reply.is_error:
                raise RuntimeError(reply.json()["error"]["message"])
            row = reply.json()
            system, question = (message["content"] for message in row["prompt"])
            yield NeMoGymTask(NeMoGymData(name=f"seed {seed}", system_prompt=system, prompt=question, row=row), server)
