terraform import harness_ssh_credential.example '<credential id>'
