## Stored in Git, on a new branch

resource "harness_service" "example" {
  org_id      = "default"
  project_id  = "shop"
  identifier  = "cart"
  name        = "Shopping cart"
  description = "Holds what a customer is about to buy."

  yaml = <<-YAML
    service:
      identifier: cart
      name: Shopping cart
      serviceDefinition:
        type: Kubernetes
        spec:
          variables:
            - name: replicas
              type: String
              value: "2"
  YAML

  git_details {
    store_type     = "REMOTE"
    connector_ref  = "account.shop_repositories"
    repo_name      = "deployments"
    file_path      = ".harness/services/cart.yaml"
    branch         = "add-cart"
    is_new_branch  = true
    base_branch    = "main"
    commit_message = "Define the cart service"
  }
}
