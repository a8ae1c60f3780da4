## A workflow

data "harness_application" "shop" {
  name = "shop"
}

resource "harness_yaml_config" "example" {
  app_id = data.harness_application.shop.id
  path   = "Setup/Applications/shop/Workflows/build.yaml"

  content = <<-YAML
    harnessApiVersion: '1.0'
    type: BUILD
    templatized: false
    description: Builds the shop
  YAML
}
