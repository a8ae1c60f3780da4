variable "reviewed" {
  description = "Set these to refuse the commit if someone has changed the file since."
  type        = object({ commit_id = optional(string), object_id = optional(string) })
  default     = {}
}

resource "harness_service" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "cart"
  name                = "Shopping cart"
  description         = "Holds what a customer is about to buy."
  tags                = ["team:checkout", "image:registry:5000/cart"]
  fetch_resolved_yaml = true
  force_delete        = false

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
    last_commit_id = var.reviewed.commit_id
    last_object_id = var.reviewed.object_id

    load_from_cache           = false
    load_from_fallback_branch = true
  }
}
