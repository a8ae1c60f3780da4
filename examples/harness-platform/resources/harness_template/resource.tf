## A step template

resource "harness_template" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "probe"
  name       = "Probe"
  version    = "v1"

  template_yaml = <<-YAML
    template:
      orgIdentifier: default
      projectIdentifier: shop
      identifier: probe
      name: Probe
      versionLabel: v1
      type: Step
      spec:
        type: Http
        timeout: 30s
        spec:
          method: GET
          url: <+input>
  YAML
}
