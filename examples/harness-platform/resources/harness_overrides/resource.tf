## Override a variable for every service in an environment

resource "harness_overrides" "example" {
  org_id     = "default"
  project_id = "shop"
  env_id     = "account.sandbox"
  type       = "ENV_GLOBAL_OVERRIDE"

  yaml = <<-YAML
    variables:
      - name: replicas
        type: String
        value: "1"
  YAML
}
