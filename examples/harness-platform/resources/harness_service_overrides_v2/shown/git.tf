## Override a service on one cluster, stored in Git

resource "harness_service" "cart" {
  org_id     = "default"
  project_id = "shop"
  identifier = "cart"
  name       = "Cart"
}

resource "harness_service_overrides_v2" "example" {
  org_id     = "default"
  project_id = "shop"
  env_id     = "account.sandbox"
  service_id = harness_service.cart.identifier
  cluster_id = "dublin"
  type       = "CLUSTER_SERVICE_OVERRIDE"

  yaml = <<-YAML
    variables:
      - name: replicas
        type: String
        value: "3"
  YAML

  git_details {
    store_type     = "REMOTE"
    connector_ref  = "account.shop_repositories"
    repo_name      = "deployments"
    file_path      = ".harness/overrides/cart_dublin.yaml"
    branch         = "scale-cart"
    is_new_branch  = true
    base_branch    = "main"
    commit_message = "Run three carts in Dublin"
  }
}
