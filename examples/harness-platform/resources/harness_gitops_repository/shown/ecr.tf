## Helm charts in Amazon ECR, with a token that the agent renews

resource "harness_gitops_repository" "example" {
  org_id           = "default"
  project_id       = "shop"
  agent_id         = "account.main"
  identifier       = "charts"
  gen_type         = "AWS_ECR"
  refresh_interval = "6h"

  repo {
    repo            = "123456789012.dkr.ecr.eu-west-1.amazonaws.com"
    connection_type = "HTTPS"
    name            = "charts"
    type_           = "helm"
    enable_oci      = true
  }

  ecr_gen {
    region = "eu-west-1"

    jwt_auth {
      name      = "registry-reader"
      namespace = "argocd"
      audiences = ["sts.amazonaws.com"]
    }
  }
}
