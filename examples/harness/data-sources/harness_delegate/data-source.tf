## Look up by name and host

data "harness_delegate" "example" {
  name     = "eu-cluster"
  hostname = "eu-cluster-0"
}
