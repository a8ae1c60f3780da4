## Search for workspaces

data "harness_workspaces" "example" {
  org_id      = "default"
  project_id  = "shop"
  search_term = "net"
}

output "workspaces" {
  value = data.harness_workspaces.example.identifiers
}
