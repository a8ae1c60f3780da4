## Confine a delegate to a scope

data "harness_delegate" "eu" {
  name = "eu-cluster"
}

resource "harness_delegate_scope" "production" {
  name              = "production"
  environment_types = ["PROD"]
}

resource "harness_delegate_scope_attachment" "example" {
  delegate_id = data.harness_delegate.eu.id
  scope_id    = harness_delegate_scope.production.id
}
