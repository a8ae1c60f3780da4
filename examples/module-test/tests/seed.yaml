users:
  - email: ana@example.com
    name: Ana Lima

runs:
  - pipeline: smoke_test
    outcome: failed
