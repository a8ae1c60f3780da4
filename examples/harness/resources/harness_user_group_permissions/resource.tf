## Let a group edit one application

data "harness_application" "payroll" {
  name = "payroll"
}

resource "harness_user_group" "developers" {
  name = "Developers"
}

resource "harness_user_group_permissions" "example" {
  user_group_id = harness_user_group.developers.id

  app_permissions {
    all {
      actions = ["READ", "UPDATE"]
      app_ids = [data.harness_application.payroll.id]
    }
  }
}
