## Look up by name

data "harness_application" "warehouse" {
  name = "warehouse"
}

data "harness_trigger" "example" {
  app_id = data.harness_application.warehouse.id
  name   = "on demand"
}
