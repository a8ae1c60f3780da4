## A physical data center

resource "harness_cloudprovider_datacenter" "example" {
  name = "datacenter"
}
