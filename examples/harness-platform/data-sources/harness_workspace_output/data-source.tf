## Read a workspace's output

data "harness_workspace_output" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "network"
}

output "vpc_id" {
  value = data.harness_workspace_output.example.nonsensitive_values["vpc_id"]
}
