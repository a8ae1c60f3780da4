## A step template in YAML of version 1

resource "harness_template" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "lint"
  name       = "Lint"
  version    = "1.0.0"

  template_yaml = <<-YAML
    version: 1
    template:
      description: Checks the style of the code.
      step:
        run:
          script: make lint
  YAML
}
