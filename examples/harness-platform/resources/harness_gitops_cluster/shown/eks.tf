## An EKS cluster, with an IAM role

resource "harness_gitops_cluster" "example" {
  org_id     = "default"
  project_id = "shop"
  agent_id   = "account.main"
  identifier = "europe"

  request {
    cluster {
      server = "https://europe.k8s.example.com"
      name   = "europe"

      config {
        cluster_connection_type = "IRSA"
        role_a_r_n              = "arn:aws:iam::123456789012:role/deployer"
        aws_cluster_name        = "shop-europe"
      }
    }
  }
}
