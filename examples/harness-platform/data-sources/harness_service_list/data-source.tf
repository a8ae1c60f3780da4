## List a project's services

data "harness_service_list" "example" {
  org_id     = "default"
  project_id = "shop"
}

output "services" {
  value = data.harness_service_list.example.services[*].identifier
}
