## Stored in Git, on a new branch

resource "harness_pipeline" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "canary"
  name       = "Canary"

  git_details {
    store_type     = "REMOTE"
    connector_ref  = "account.shop_repositories"
    repo_name      = "definitions"
    file_path      = ".harness/pipelines/canary.yaml"
    branch_name    = "next"
    base_branch    = "main"
    commit_message = "Add the canary pipeline"
  }

  yaml = <<-YAML
    pipeline:
      orgIdentifier: default
      projectIdentifier: shop
      identifier: canary
      name: Canary
      stages:
        - stage:
            identifier: smoke
            name: Smoke test
            type: Custom
            spec:
              execution:
                steps:
                  - step:
                      identifier: probe
                      name: Probe
                      type: Http
                      timeout: 30s
                      spec:
                        method: GET
                        url: https://shop.example.com/canary
  YAML
}
