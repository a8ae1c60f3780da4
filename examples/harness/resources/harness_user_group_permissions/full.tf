data "harness_application" "payroll" {
  name = "payroll"
}

data "harness_yaml_config" "payroll" {
  for_each = {
    environment = "Environments/test/Index.yaml"
    provisioner = "Provisioners/network.yaml"
    service     = "Services/payslips/Index.yaml"
    template    = "Template Library/restart.yaml"
  }

  app_id = data.harness_application.payroll.id
  path   = "Setup/Applications/payroll/${each.value}"
}

resource "harness_user_group" "developers" {
  name = "Developers"
}

resource "harness_user_group_permissions" "example" {
  user_group_id       = harness_user_group.developers.id
  account_permissions = ["READ_USERS_AND_GROUPS", "VIEW_AUDITS"]

  app_permissions {
    all {
      actions = ["READ"]
      app_ids = [data.harness_application.payroll.id]
    }

    deployment {
      actions = ["READ", "EXECUTE_WORKFLOW"]
      app_ids = [data.harness_application.payroll.id]
      filters = ["NON_PRODUCTION_ENVIRONMENTS"]
    }

    environment {
      actions = ["UPDATE"]
      app_ids = [data.harness_application.payroll.id]
      env_ids = [data.harness_yaml_config.payroll["environment"].id]
    }

    pipeline {
      actions = ["READ"]
      filters = ["PRODUCTION_PIPELINES"]
    }

    pipeline {
      actions = ["CREATE", "UPDATE"]
      app_ids = [data.harness_application.payroll.id]
      env_ids = [data.harness_yaml_config.payroll["environment"].id]
    }

    provisioner {
      actions         = ["UPDATE"]
      app_ids         = [data.harness_application.payroll.id]
      provisioner_ids = [data.harness_yaml_config.payroll["provisioner"].id]
    }

    service {
      actions = ["READ"]
    }

    service {
      actions     = ["UPDATE", "DELETE"]
      app_ids     = [data.harness_application.payroll.id]
      service_ids = [data.harness_yaml_config.payroll["service"].id]
    }

    template {
      actions      = ["UPDATE"]
      app_ids      = [data.harness_application.payroll.id]
      template_ids = [data.harness_yaml_config.payroll["template"].id]
    }

    workflow {
      actions = ["CREATE", "UPDATE"]
      app_ids = [data.harness_application.payroll.id]
      filters = ["NON_PRODUCTION_WORKFLOWS", "WORKFLOW_TEMPLATES"]
    }
  }
}
