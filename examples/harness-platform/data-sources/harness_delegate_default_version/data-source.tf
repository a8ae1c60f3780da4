## Choose the image of a delegate

data "harness_delegate_default_version" "example" {}

output "image" {
  value = "harness/delegate:${data.harness_delegate_default_version.example.version}"
}
