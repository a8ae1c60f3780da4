terraform import harness_user.example 'ops@example.com'
