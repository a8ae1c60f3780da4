resource "harness_connector_azure_cloud_provider" "example" {
  org_id                 = "default"
  project_id             = "shop"
  identifier             = "azure"
  name                   = "Azure"
  description            = "The government subscription."
  tags                   = ["team:platform"]
  delegate_selectors     = ["linux", "eu"]
  execute_on_delegate    = true
  azure_environment_type = "AZURE_US_GOVERNMENT"
  force_delete           = false
  wait_for_connection    = true

  credentials {
    type = "ManualConfig"

    azure_manual_details {
      application_id = "6f1c2a9e-3b7d-4c58-9a10-2e4f8b7d5c31"
      tenant_id      = "0b9d4e72-51a6-4f3c-8d27-c6e1a3f90b84"

      auth {
        type = "Certificate"

        azure_client_key_cert {
          certificate_ref = "account.certificate"
        }
      }
    }
  }
}
