terraform import harness_delegate_scope.example '<scope id>'
