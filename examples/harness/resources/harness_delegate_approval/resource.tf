## Approve a delegate that is waiting

data "harness_delegate" "eu" {
  name = "eu-cluster"
}

resource "harness_delegate_approval" "example" {
  delegate_id = data.harness_delegate.eu.id
  approve     = true
}
