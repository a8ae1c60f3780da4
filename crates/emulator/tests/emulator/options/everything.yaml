users:
  - email: ana@example.com
    name: Ana Lima
  - email: bo@example.com
    scope: default/shop
organizations: [sales]
projects: [default/shop, sales/leads]
delegates:
  - name: builder
    tags: [linux]
  - name: newcomer
    approved: false
  - name: shop-cluster
    scope: default/shop
    tags: [shop]
sign_in_providers:
  - name: Okta
    type: saml
settings:
  - identifier: enable_force_delete
    value: true
  - identifier: pipeline_timeout
    value: 2h
    scope: default/shop
  - identifier: cache_version
    value: 1.10
    category: CI
    allow_overrides: false
roles:
  - identifier: _rt_viewer
    permissions: [rt_test_view, core_project_view]
    levels: [project]
permissions: [rt_test_view]
runs:
  - pipeline: deploy
    outcome: failed
  - pipeline: gate
    outcome: waiting
connection_tests:
  - connector: harnessSecretManager
    outcome: failed
    reason: The vault is sealed
