terraform import harness_user_group.example '<group id>'
