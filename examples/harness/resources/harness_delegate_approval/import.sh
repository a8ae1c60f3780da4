terraform import harness_delegate_approval.example '<delegate id>'
