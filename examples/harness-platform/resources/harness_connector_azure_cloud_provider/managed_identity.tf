## With a delegate's managed identity

resource "harness_connector_azure_cloud_provider" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "azure"
  name                = "Azure"
  delegate_selectors  = ["aks"]
  execute_on_delegate = true

  credentials {
    type = "InheritFromDelegate"

    azure_inherit_from_delegate_details {
      auth {
        type = "UserAssignedManagedIdentity"

        azure_msi_auth_ua {
          client_id = "94e5b0d8-7c2f-41a3-b6e9-08d7f2c4a15b"
        }
      }
    }
  }
}
