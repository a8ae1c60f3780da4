terraform import harness_git_connector.example '<connector id>'
