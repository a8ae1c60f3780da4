resource "harness_template" "example" {
  org_id       = "default"
  project_id   = "shop"
  identifier   = "probe"
  name         = "Health probe"
  version      = "v1"
  is_stable    = true
  comments     = "Allows for a cold start."
  force_delete = false

  # Harness takes these two from the YAML, and the provider warns of that.
  description = "Calls a health check."
  tags        = ["team:platform"]

  template_yaml = <<-YAML
    template:
      orgIdentifier: default
      projectIdentifier: shop
      identifier: probe
      name: Health probe
      versionLabel: v1
      description: Calls a health check.
      tags:
        team: platform
      type: Step
      spec:
        type: Http
        timeout: 2m
        spec:
          method: GET
          url: <+input>
  YAML
}
