## Get the ids of the delegates with a name

data "harness_delegate_ids" "example" {
  name = "eu-cluster"
}
