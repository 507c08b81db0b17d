planforge:
  resources_servers:
    planforge:
      entrypoint: app.py
      domain: agent
      # For `planforge serve`, which starts in resources_servers/planforge, so give absolute paths.
      arguments: ["${planforge_export}", --diagnostics]

planforge_agent:
  responses_api_agents:
    simple_agent:
      entrypoint: app.py
      resources_server: { type: resources_servers, name: planforge }
      model_server: { type: responses_api_models, name: policy_model }

planforge_environment:
  environment_servers:
    legacy_agent:
      entrypoint: app.py
      agent_server: { type: responses_api_agents, name: planforge_agent }
