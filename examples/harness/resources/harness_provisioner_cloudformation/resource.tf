## A template in S3

data "harness_application" "shop" {
  name = "shop"
}

resource "harness_provisioner_cloudformation" "example" {
  app_id       = data.harness_application.shop.id
  name         = "queues"
  template_url = "https://example-templates.s3.amazonaws.com/queues.yaml"
}
