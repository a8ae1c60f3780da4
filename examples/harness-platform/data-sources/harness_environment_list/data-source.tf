## List a project's environments

data "harness_environment_list" "example" {
  org_id     = "default"
  project_id = "shop"
}

output "environments" {
  value = data.harness_environment_list.example.environments[*].identifier
}
