## A pipeline in YAML of version 1

resource "harness_pipeline" "example" {
  org_id      = "default"
  project_id  = "shop"
  identifier  = "unit_tests"
  name        = "Unit tests"
  description = "Tests each change."
  tags        = ["team:quality"]

  yaml = <<-YAML
    version: 1
    pipeline:
      stages:
        - id: test
          name: Test
          runtime: cloud
          steps:
            - run:
                script: make test
  YAML
}
