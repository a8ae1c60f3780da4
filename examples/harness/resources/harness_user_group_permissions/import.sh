# This takes on all the permissions that the group has.
terraform import harness_user_group_permissions.example '<group id>'
