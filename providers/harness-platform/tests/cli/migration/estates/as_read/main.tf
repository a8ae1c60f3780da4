resource "harness_platform_user" "ops" {
  org_id      = "default"
  project_id  = "shop"
  email       = "ops@example.com"
  user_groups = []
}

resource "harness_platform_service" "basket" {
  org_id     = "default"
  project_id = "shop"
  identifier = "basket"
  name       = "Basket"
}

resource "harness_platform_environment" "trial" {
  org_id     = "default"
  project_id = "shop"
  identifier = "trial"
  name       = "Trial"
  type       = "PreProduction"
}

resource "harness_platform_service_overrides_v2" "basket" {
  org_id     = "default"
  project_id = "shop"
  env_id     = harness_platform_environment.trial.id
  service_id = harness_platform_service.basket.id
  type       = "ENV_SERVICE_OVERRIDE"

  yaml = <<-YAML
    variables:
      - name: replicas
        type: String
        value: "2"
  YAML
}

resource "harness_platform_template" "probe" {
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

resource "harness_platform_policy" "lenient" {
  org_id     = "default"
  project_id = "shop"
  identifier = "lenient"
  name       = "Lenient"
  rego       = "package pipeline"
}

resource "harness_platform_policyset" "on_save" {
  org_id     = "default"
  project_id = "shop"
  identifier = "on_save"
  name       = "On save"
  type       = "pipeline"
  action     = "onsave"

  policies {
    identifier = harness_platform_policy.lenient.id
    severity   = "warning"
  }
}

resource "harness_platform_pipeline" "pause" {
  org_id     = "default"
  project_id = "shop"
  identifier = "pause"
  name       = "Pause"

  yaml = <<-YAML
    pipeline:
      orgIdentifier: default
      projectIdentifier: shop
      identifier: pause
      name: Pause
      description: Only the YAML says this
      stages: []
  YAML
}

resource "harness_platform_secret_text" "token" {
  org_id                    = "default"
  project_id                = "shop"
  identifier                = "token"
  name                      = "Token"
  secret_manager_identifier = "harnessSecretManager"
  value_type                = "Inline"
  value                     = "never-returned"
}

resource "harness_platform_connector_github" "public" {
  org_id          = "default"
  project_id      = "shop"
  identifier      = "public"
  name            = "Public"
  url             = "https://github.com/example"
  connection_type = "Account"

  credentials {
    http {
      anonymous {}
    }
  }
}

resource "harness_platform_role_assignments" "viewers" {
  org_id                    = "default"
  project_id                = "shop"
  identifier                = "viewers"
  role_identifier           = "_project_viewer"
  resource_group_identifier = "_all_project_level_resources"

  principal {
    type       = "USER_GROUP"
    identifier = "developers"
  }
}
