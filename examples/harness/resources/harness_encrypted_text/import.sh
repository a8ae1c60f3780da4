# Harness never returns the value, so the next apply writes it.
terraform import harness_encrypted_text.example '<secret id>'
