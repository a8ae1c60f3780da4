## Look up by name

data "harness_application" "shop" {
  name = "shop"
}

data "harness_provisioner_cloudformation" "example" {
  app_id = data.harness_application.shop.id
  name   = "queues"
}
