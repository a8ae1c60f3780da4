## List an organization's projects

data "harness_project_list" "example" {
  org_id = "default"
}

output "projects" {
  value = data.harness_project_list.example.projects[*].identifier
}
