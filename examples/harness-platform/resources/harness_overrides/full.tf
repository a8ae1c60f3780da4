resource "harness_overrides" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "account_sandbox"
  env_id     = "account.sandbox"
  type       = "ENV_GLOBAL_OVERRIDE"

  yaml = <<-YAML
    variables:
      - name: replicas
        type: String
        value: "2"
    configFiles:
      - configFile:
          identifier: limits
          spec:
            store:
              type: Harness
              spec:
                files:
                  - /config/limits.json
  YAML
}
