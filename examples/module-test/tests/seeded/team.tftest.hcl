# Needs the user of tests/seed.yaml, and tests/git as the repository `definitions`.
run "finds_its_members_and_imports_its_pipeline" {
  variables {
    team       = "order_history"
    members    = ["ana@example.com"]
    repository = "definitions"
  }

  assert {
    condition     = harness_user.members["ana@example.com"].name == "Ana Lima"
    error_message = "The member is not in the project."
  }

  assert {
    condition     = yamldecode(harness_pipeline.release[0].yaml).pipeline.stages[0].stage.name == "Settle"
    error_message = "The pipeline is not the one in Git."
  }
}
