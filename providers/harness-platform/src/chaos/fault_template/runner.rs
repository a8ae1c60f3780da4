//! The pod that injects a fault.

use provider_core::Block;

use crate::chaos::pod::{Pod, Resources, Taint};

#[derive(Block)]
pub struct Runner {
    /// The container's image.
    #[tf(default = "chaosnative/chaos-go-runner:ci")]
    image: String,
    /// The arguments of the command.
    args: Vec<String>,
    #[tf(flatten)]
    pod: Pod,
    /// Its processor time and memory.
    #[tf(at = "resourceRequirements")]
    resources: Option<Resources>,
    /// A taint that its node may have.
    #[tf(at = "toleration")]
    tolerations: Vec<Toleration>,
    /// A config map to mount.
    #[tf(at = "configMapVolume")]
    config_maps: Vec<ConfigMap>,
    /// A Kubernetes secret to mount.
    #[tf(at = "secretVolume")]
    secrets: Vec<SecretVolume>,
    /// A file or a folder of the node to mount.
    #[tf(at = "hostPathVolume")]
    host_file_volumes: Vec<HostPath>,
    /// Whom the pod runs as.
    pod_security_context: Option<PodSecurity>,
    /// What the container may do.
    container_security_context: Option<ContainerSecurity>,
}

#[derive(Block)]
struct Toleration {
    #[tf(flatten)]
    taint: Taint,
    /// `Equal` if the taint must have `value`, or `Exists` if it may have any.
    operator: Option<String>,
}

#[derive(Block)]
struct ConfigMap {
    /// The config map's name.
    name: String,
    #[tf(flatten)]
    mount: Mount,
}

#[derive(Block)]
struct SecretVolume {
    /// The secret's name.
    #[tf(at = "name")]
    secret_name: String,
    #[tf(flatten)]
    mount: Mount,
}

#[derive(Block)]
struct Mount {
    /// Its path in the container.
    mount_path: String,
    /// The mode in which it is mounted, from 0 to 3.
    mount_mode: Option<i64>,
}

#[derive(Block)]
struct HostPath {
    /// The volume's name.
    name: String,
    /// Its path in the container.
    mount_path: String,
    /// Its path on the node.
    host_path: Option<String>,
    /// What must be there, such as `Directory` or `Socket`.
    r#type: Option<String>,
}

#[derive(Block)]
struct User {
    /// The id of the user.
    run_as_user: Option<i64>,
    /// The id of the group.
    run_as_group: Option<i64>,
    /// Refuses to run as root.
    run_as_non_root: Option<bool>,
}

#[derive(Block)]
struct PodSecurity {
    #[tf(flatten)]
    user: User,
    /// The id of the group that owns the volumes.
    fs_group: Option<i64>,
}

#[derive(Block)]
struct ContainerSecurity {
    #[tf(flatten)]
    user: User,
    /// Gives it all the rights of the node's root.
    privileged: Option<bool>,
    /// Lets a process gain more rights than its parent has.
    allow_privilege_escalation: Option<bool>,
    /// Keeps it from writing outside its volumes.
    read_only_root_filesystem: Option<bool>,
    /// Its Linux capabilities.
    capabilities: Option<Capabilities>,
}

#[derive(Block)]
struct Capabilities {
    /// Those that it gains, such as `NET_ADMIN`.
    add: Vec<String>,
    /// Those that it loses.
    drop: Vec<String>,
}
