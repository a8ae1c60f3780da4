# In a project, in an organization, and in the account
terraform import harness_connector_oci_helm.example default/shop/oci_charts
terraform import harness_connector_oci_helm.example default/oci_charts
terraform import harness_connector_oci_helm.example oci_charts
