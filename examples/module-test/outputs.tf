output "project_id" {
  description = "The identifier of the team's project."
  value       = harness_project.team.id
}
