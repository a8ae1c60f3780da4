pipeline:
  orgIdentifier: default
  projectIdentifier: order_history
  identifier: release
  name: Release
  stages:
    - stage:
        identifier: settle
        name: Settle
        type: Custom
        spec:
          execution:
            steps:
              - step:
                  identifier: wait
                  name: Wait
                  type: Wait
                  spec:
                    duration: 10m
