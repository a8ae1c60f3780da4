terraform import harness_ip_allowlist.example <identifier>
