# In a project, in an organization, and in the account
terraform import harness_connector_elasticsearch.example default/shop/elasticsearch
terraform import harness_connector_elasticsearch.example default/elasticsearch
terraform import harness_connector_elasticsearch.example elasticsearch
