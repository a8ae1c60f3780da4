# The user must have accepted the invite.
terraform import harness_add_user_to_group.example '<user id>/<group id>'
