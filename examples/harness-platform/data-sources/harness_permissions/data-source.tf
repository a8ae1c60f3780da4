## List the permissions that only view

data "harness_permissions" "example" {
  org_id     = "default"
  project_id = "shop"
}

output "view_permissions" {
  value = [for p in data.harness_permissions.example.permissions : p.identifier if p.action == "view"]
}
