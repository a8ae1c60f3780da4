## An inline template

data "harness_application" "shop" {
  name = "shop"
}

resource "harness_provisioner_arm" "example" {
  app_id = data.harness_application.shop.id
  name   = "storage"

  template_body = <<-EOT
    {
      "contentVersion": "1.0.0.0",
      "resources": []
    }
  EOT
}
