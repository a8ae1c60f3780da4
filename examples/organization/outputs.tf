output "release_pipelines" {
  description = "The id that imports each team's release pipeline."
  value = {
    for team, pipeline in harness_pipeline.release :
    team => "${pipeline.org_id}/${pipeline.project_id}/${pipeline.id}"
  }
}
