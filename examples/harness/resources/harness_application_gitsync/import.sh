terraform import harness_application_gitsync.example '<application id>'
