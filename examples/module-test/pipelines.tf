resource "harness_pipeline" "smoke_test" {
  org_id     = harness_project.team.org_id
  project_id = harness_project.team.id
  identifier = "smoke_test"
  name       = "Smoke test"

  yaml = <<-YAML
    pipeline:
      orgIdentifier: ${harness_project.team.org_id}
      projectIdentifier: ${harness_project.team.id}
      identifier: smoke_test
      name: Smoke test
      stages:
        - stage:
            identifier: probe
            name: Probe
            type: Custom
            spec:
              execution:
                steps:
                  - step:
                      identifier: probe
                      name: Probe
                      type: ShellScript
                      timeout: 5m
                      spec:
                        shell: Bash
                        onDelegate: true
                        source:
                          type: Inline
                          spec:
                            script: ${jsonencode(var.smoke_test_script)}
  YAML

  # A policy judges only what is saved after it.
  depends_on = [harness_policyset.pipelines]
}

resource "harness_pipeline_execution" "smoke_test" {
  count = var.run_smoke_test ? 1 : 0

  org_id              = harness_project.team.org_id
  project_id          = harness_project.team.id
  pipeline_id         = harness_pipeline.smoke_test.id
  wait_for_completion = true
}

# The team edits this one in Git.
resource "harness_pipeline" "release" {
  count = var.repository == null ? 0 : 1

  org_id          = harness_project.team.org_id
  project_id      = harness_project.team.id
  identifier      = "release"
  name            = "Release"
  import_from_git = true

  git_import_info {
    repo_name   = var.repository
    branch_name = "main"
    file_path   = "pipelines/release.yaml"
  }
}
