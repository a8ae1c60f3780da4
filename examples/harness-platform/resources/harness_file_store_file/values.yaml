replicas: 3
image: <+artifact.image>
