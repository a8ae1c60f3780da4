## An inline template

data "harness_application" "shop" {
  name = "shop"
}

resource "harness_provisioner_cloudformation" "example" {
  app_id = data.harness_application.shop.id
  name   = "queues"

  template_body = yamlencode({
    Resources = { Orders = { Type = "AWS::SQS::Queue" } }
  })
}
