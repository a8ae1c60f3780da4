data "harness_delegate_ids" "example" {
  name = "eu-cluster"
}
