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

data "harness_sso_provider" "ldap" {
  name = "Company directory"
}

resource "harness_user_group" "example" {
  name        = "Payroll team"
  description = "Builds and runs the payroll services"

  ldap_settings {
    sso_provider_id = data.harness_sso_provider.ldap.id
    group_name      = "payroll"
    group_dn        = "cn=payroll,ou=teams,dc=example,dc=com"
  }

  notification_settings {
    group_email_addresses         = ["payroll@example.com", "ops@example.com"]
    send_notifications_to_members = true
    send_mail_to_new_members      = true
    slack_channel                 = "payroll-deployments"
    slack_webhook_url             = "https://slack.example.com/services/T01/B02/c3d4e5"
    microsoft_teams_webhook_url   = "https://teams.example.com/webhook/f6a7b8"
  }

  permissions {
    account_permissions = ["READ_USERS_AND_GROUPS", "VIEW_AUDITS", "VIEW_CE"]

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
}
