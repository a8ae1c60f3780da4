terraform import harness_delegate_scope_attachment.example '<delegate id>/<scope id>'
