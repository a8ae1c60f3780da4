## Stored in Git, on a new branch

resource "harness_template" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "probe"
  name       = "Probe"
  version    = "v2"
  is_stable  = true

  git_details {
    store_type     = "REMOTE"
    connector_ref  = "account.shop_repositories"
    repo_name      = "definitions"
    file_path      = ".harness/templates/probe_v2.yaml"
    branch_name    = "next"
    base_branch    = "main"
    commit_message = "Add version 2 of the probe"
  }

  template_yaml = <<-YAML
    template:
      orgIdentifier: default
      projectIdentifier: shop
      identifier: probe
      name: Probe
      versionLabel: v2
      type: Step
      spec:
        type: Http
        timeout: 1m
        spec:
          method: GET
          url: <+input>
  YAML
}
