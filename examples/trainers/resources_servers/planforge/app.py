"""NeMo Gym starts each server from a Python file. This one becomes `planforge serve`, on the port that it was given."""

import os

from omegaconf import OmegaConf

config = OmegaConf.create(os.environ["NEMO_GYM_CONFIG_DICT"])
server = config[os.environ["NEMO_GYM_CONFIG_PATH"]]["resources_servers"]["planforge"]
address = ["--host", server["host"], "--port", str(server["port"])]
os.execvp("planforge", ["planforge", "serve", *address, *map(str, server["arguments"])])
