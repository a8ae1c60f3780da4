## Override Helm values, inline and from Git

data "harness_application" "shop" {
  name = "shop"
}

resource "harness_service_kubernetes" "checkout" {
  app_id = data.harness_application.shop.id
  name   = "checkout"
}

resource "harness_service_kubernetes" "search" {
  app_id = data.harness_application.shop.id
  name   = "search"
}

resource "harness_environment" "example" {
  app_id      = data.harness_application.shop.id
  name        = "staging"
  description = "The last stop before customers see a change."
  type        = "NON_PROD"

  # For every service.
  values_override {
    content = <<-YAML
      replicas: 2
    YAML
  }

  values_override {
    service_name = harness_service_kubernetes.checkout.name

    git {
      connector_name = "shop-github"
      repo_name      = "checkout"
      file_path      = "deploy/staging.yaml"
      branch         = "main"
    }
  }

  values_override {
    service_name = harness_service_kubernetes.search.name

    git {
      connector_name = "shop-github"
      repo_name      = "search"
      file_path      = "values/staging.yaml"
      commit_id      = "9fceb02d0ae598e95dc970b74767f19372d61af8"
    }
  }
}
